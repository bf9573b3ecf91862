"""Makes the replays that ship with the game: for each kind of story, the best of some deals."""

import argparse
import json
from collections.abc import Callable
from itertools import count, islice
from typing import Any, NamedTuple

from game.cli.progress import progress_bar
from game.core.deals import Deal
from game.core.record import Record
from game.core.rules import AnyRules, Status
from game.core.session import Session
from game.engine import jobs
from game.engine.engines import require_engine
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.campaign.rules.rules import Campaign2
from game.solitaires.commander.engine.solver import best_swap
from game.solitaires.commander.fights import outcomes
from game.solitaires.commander.rules import Commander
from game.storage.replay_file import SUFFIX, read_replay, write_replay
from game.storage.showcase import FOLDER, INDEX
from game.story.story import Story
from tools.playing.positions import marked, story_of

Game = Session[Any]


def by_engine(rules: AnyRules, deal: int) -> Game:
    if isinstance(rules, Commander) and not rules.siege:  # Its best swap needs no estimate.
        game: Game = Session(Record.dealt(rules, Deal(deal)))
        while game.view.status is Status.PLAYING:
            recruiting = game.view.outcome is not None
            game.play(
                best_swap(rules, game.view) if recruiting else rules.legal_moves(game.view)[0]
            )
        return game
    *_, record = jobs.engine_game(require_engine(rules), Record.dealt(rules, Deal(deal)))
    return Session(record)


def by_method(rules: AnyRules, deal: int) -> Game:
    """Once the method has no move without a loop, it plays what fits and holds the rest."""
    assert isinstance(rules, Calculation)
    game = marked(rules, deal)
    while game.view.status is Status.PLAYING:
        game.play(rules.legal_moves(game.view)[0])
    return game


def won(game: Game) -> bool:
    return game.view.status is Status.WON


def lost(game: Game) -> bool:
    return not won(game)


def boss_wins_by_one(game: Game) -> bool:
    fight = game.view.outcome
    return bool(game.view.at_boss and fight.enemy_total - fight.party_total == 1)


def scraped_through(game: Game) -> bool:
    """A win with a fight that was a long shot."""
    return won(game) and min(it.chance for it in outcomes(game.rules, game.line).values()) < 0.2


class Wanted(NamedTuple):
    rules: AnyRules
    player: Callable[[AnyRules, int], Game]
    fits: Callable[[Game], bool]
    candidates: int  # How many games that fit are told, to choose among.
    title: str = ""  # Words that the best title has.


# Players' stars and deletions go by these names, so each keeps its kind of game.
SHOWS = {
    "1-calculation": Wanted(Calculation.build("aces"), by_method, won, 40, "Won from"),
    "2-commander": Wanted(Commander.build("standard"), by_engine, scraped_through, 12, "Won from"),
    "3-siege": Wanted(Commander.build("siege"), by_engine, won, 12),
    "4-calculation-three-piles": Wanted(
        Calculation.build("classic", {"piles": 3}), by_method, lost, 12, "no safe place"
    ),
    "5-commander-level-6": Wanted(
        Commander.build("standard", {"level": 6}), by_engine, boss_wins_by_one, 6, "by 1 point"
    ),
    "6-siege-level-5": Wanted(Commander.build("siege", {"level": 5}), by_engine, won, 6),
    "7-campaign": Wanted(Campaign2.build(), by_engine, won, 60, "banner"),
}


def best_of(name: str, wanted: Wanted, first_deal: int) -> tuple[Game, Story]:
    games = filter(wanted.fits, (wanted.player(wanted.rules, deal) for deal in count(first_deal)))
    told = []
    with progress_bar(name, wanted.candidates) as advance:
        for game in islice(games, wanted.candidates):
            told.append((game, story_of(game.record)))
            advance(1)
    return max(told, key=lambda each: (wanted.title in str(each[1].title), each[1].interest))


def index() -> dict[str, object]:
    """How each shipped game ends, and its story. The library lists them from this."""
    games = {name: Session(read_replay(FOLDER / f"{name}{SUFFIX}")) for name in SHOWS}
    return {
        name: (game.view.status, game.view.score, story_of(game.record))
        for name, game in games.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(SHOWS)}")
    parser.add_argument("--index", action="store_true", help="only tell their stories again")
    args = parser.parse_args()
    names = () if args.index else args.names or SHOWS
    for place, (name, wanted) in enumerate(SHOWS.items(), 1):
        if name in names:
            game, story = best_of(name, wanted, 10_000 * place)  # No two shows share a deal.
            write_replay(FOLDER / f"{name}{SUFFIX}", game.record.marked(True))
            print(f"{name}: deal {game.deal}, {story.title}")
    INDEX.write_text(json.dumps(index(), separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
