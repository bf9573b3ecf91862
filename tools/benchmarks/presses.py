"""Counts the presses in whole games of Calculation, with every held card marked and with none.

python -m tools.benchmarks.presses --games 40 [--auto-draw]

Both games of a pair make the method's moves at a real table, each in the fewest presses. The marked
one also makes the method's changes of job. A drag counts as one press, and so does each push of a
pad's D-pad.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean

from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.solitaires.calculation.engine.marks import marks_at
from game.solitaires.calculation.rules import DRAW, Calculation
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.kit.input.events import Contact, Key, Phase
from tools.playing.bare_host import BareHost
from tools.playing.jobs import WAYS, Hand
from tools.playing.positions import marked
from tools.playing.user import User

RULES = Calculation.build()


class Counter(User):
    presses = 0

    def __init__(self, folder: Path) -> None:
        app = App(BareHost((800, 480)), Store.open(folder))
        app.stack.home()
        super().__init__(app, rate=10)

    def send(self, *events):
        self.presses += sum(
            isinstance(event, Key) or (isinstance(event, Contact) and event.phase is Phase.DOWN)
            for event in events
        )
        return super().send(*events)


def won_games() -> Iterator[Session]:
    games = (marked(RULES, deal) for deal in count(1))
    return (game for game in games if game.view.status is Status.WON)


def presses(user: Counter, way: Callable[[User], Hand], game: Session, marking: bool) -> int:
    user.app.open(routes.PlayFrom(Record(RULES, game.deck)))
    table, hand, user.presses = user.app.stack.top, way(user), 0
    table.match.analysis.follow = lambda graded=None: None  # No hint is wanted, and it is slow.
    for move, after in zip(game.moves, game.line[1:], strict=True):
        if table.match.over or (move == DRAW and table.session.view.hand):
            continue
        jobs = marks_at(RULES, after) if marking else {}
        hand.play(move, jobs)
        now = table.board.gestures.books.ladders
        assert table.match.over or jobs.items() <= now.items(), "a card was left without its job"
    assert table.match.won
    return user.presses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--auto-draw", action="store_true")
    args = parser.parse_args()
    games = list(islice(won_games(), args.games))
    with (
        tempfile.TemporaryDirectory() as folder,
        Counter(Path(folder)) as user,
    ):
        user.app.preferences.change(reduced_motion=True, auto_draw=args.auto_draw)
        print(f"{'':6}{'unmarked':>10}{'marked':>8}{'ratio':>7}{'worst':>7}")
        for name, way in WAYS.items():
            pairs = [[presses(user, way, game, each) for each in (False, True)] for game in games]
            plain, full = map(mean, zip(*pairs, strict=True))
            worst = max(second / first for first, second in pairs)
            print(f"{name:6}{plain:10.1f}{full:8.1f}{full / plain:7.2f}{worst:7.2f}", flush=True)


if __name__ == "__main__":
    main()
