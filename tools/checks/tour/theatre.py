"""The library, the player, and the computer's games."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.core.deals import Deal
from game.core.record import Entry, Record
from game.core.rules import Status, View
from game.core.session import Session
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_code
from game.ui import routes
from tools.playing.positions import played
from tools.playing.user import User


def walk(driver: User) -> Iterator[str]:
    app = driver.app
    driver.tap("replays")
    driver.settle()
    yield "library-fresh"
    driver.tap("watch 0")
    driver.wait(0.5)
    yield "replay-title"
    driver.press("6", "page down")
    driver.settle()
    yield "replay"
    driver.press("c")
    driver.wait(0.1)
    yield "replay-clean"
    driver.press("end", ",", "space")
    while app.stack.top.programme.show.closing is None:
        driver.skip(0.5)
    driver.wait(0.5)
    yield "replay-result"
    driver.press("home", "h")
    driver.skip(4)
    driver.wait(0.5)
    yield "highlights"
    driver.tap("back", "back", "more 3", "highlights")
    for moment, name in (("spotlight", "highlights-culprit"), ("close_up", "highlights-loop")):
        while not getattr(app.stack.top.show, moment):
            driver.skip(0.2)
        driver.wait(0.1)
        yield name
    driver.tap("back", "watch 0", "options")
    driver.settle()
    yield "replay-options"
    driver.tap("share")
    driver.settle()
    yield "share"
    if "film" in driver.ids:
        driver.tap("film")
        driver.settle()
        yield "share-film"
        driver.tap("close", "options", "share")
    driver.tap("replay file")
    driver.settle()
    yield "share-saved"
    driver.tap("dismiss", "back", "outcome playing")
    yield "library-empty"
    driver.tap("outcome all")
    lost = played(Commander.build("siege", {"level": 2}), Status.LOST)
    long = played(Calculation.build("classic"), Status.LOST)
    for deal in range(2, 42):
        app.store.add_replay(replace(Record.dealt(long.rules, Deal(deal)), log=(Entry("draw"),)))
    for record in (long.record, lost.record, lost.branch(lost.line[1])):
        app.store.begin(Session[View](record)).sync(90_000)
    driver.tap("back", "replays", "star 1")
    driver.wait(0.3)
    yield "library"
    driver.tap("watch 0")
    driver.settle()
    yield "library-details"
    driver.tap("close")
    app.open(routes.OpenFile(Path("missing.longodds")))
    driver.settle()
    yield "replay-refused"
    driver.tap("dismiss")
    app.open(routes.WatchEngine(played(Commander.build("siege"), Status.WON).record))
    driver.press("home")
    while app.worker.busy:
        driver.send()
    driver.press(*"....")
    driver.settle()
    yield "engine-show"
    driver.tap("back")
    app.open(routes.ShowSolution(careless_siege().record))
    driver.settle()
    yield "solver-show"
    house = played(Commander.build("standard", {"boss_multiplier": 2}), Status.WON)
    app.open(routes.OpenText(write_code(Shared(house.record, challenge=True, by="ADA"))))
    driver.settle()
    yield "challenge-arrives"


def careless_siege() -> Session[View]:
    """A deal that could be won, played well for a while and then thrown away."""
    won = played(Commander.build("siege"), Status.WON)
    session: Session[View] = Session(won.branch(won.line[7]))
    while moves := session.rules.legal_moves(session.view):
        session.play(moves[-1])
    return session
