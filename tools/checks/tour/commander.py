"""Commander's map and stage, at their emptiest and their fullest."""

from collections.abc import Iterator, Sequence

from game.core.cards import parse_cards
from game.core.record import Entry, Record
from game.core.rules import Status
from game.solitaires.commander.rules import SWAP, Commander, Phase
from game.ui import routes
from tools.playing.positions import played, until
from tools.playing.user import User

# The party leads by 3, so only an ace or a plain 2 lets it win.
_LONG_SHOT = "8C 4D 7S 5H KS KD 2C"


def walk(driver: User) -> Iterator[str]:
    app = driver.app

    def sit(record: Record) -> None:
        app.stack.home()
        app.open(routes.PlayFrom(record))
        if "go ahead" in driver.ids:
            driver.tap("go ahead")

    def stacked(cards: str, moves: Sequence[str]) -> Record:
        rules = Commander.build()
        return Record(rules, rules.deck_starting(parse_cards(cards)), tuple(map(Entry, moves)))

    sit(stacked(_LONG_SHOT, ()))
    driver.settle()
    yield "commander-start"
    driver.tap("go")
    driver.catch_up()
    driver.settle()
    yield "commander-last-card"
    driver.tap("go")
    driver.skip(2.5)
    yield "commander-long-odds"
    driver.catch_up()
    driver.settle()
    yield "commander"
    won = played(Commander.build(options={"level": 6}), Status.WON)
    # With no swap worth making, the table would march on by itself.
    last_swap = max(n for n, move in enumerate(won.moves) if move.startswith(SWAP))
    sit(won.branch(won.line[last_swap]))
    driver.settle()
    yield "commander-level-6"
    won = played(Commander.build("siege", {"level": 6}), Status.WON)
    sit(until(won, lambda view: view.encounter == 5 and view.phase is Phase.FIGHT))
    driver.tap("odds", *(f"card {card}" for card in app.stack.top.session.view.allies[:2]))
    driver.settle()
    yield "siege"
    won = played(Commander.build(), Status.WON)
    sit(until(won, lambda view: view.at_boss))
    driver.settle()
    yield "commander-boss"
    driver.tap("go")
    driver.catch_up()
    driver.skip(2.5)
    yield "commander-won"
