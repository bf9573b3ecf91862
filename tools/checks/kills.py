"""Kills the game in mid-play and in mid-upgrade, and checks that no finished move is lost."""

import argparse
import multiprocessing
import random
import shutil
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from rich.progress import track

from game.core.games import GAMES
from game.core.session import Session
from game.storage.flusher import Flusher
from game.storage.store import DATABASE_NAME, Store
from game.ui import routes
from game.ui.app import App
from tools.playing.bare_host import BareHost
from tools.playing.inline_worker import InlineWorker
from tools.playing.user import User

_OLD = [Path(__file__).parents[2] / "tests" / "samples" / f"database-v{n}.db" for n in (1, 2)]
_RULES = [kind.build() for game in GAMES.values() for kind in game.kinds]
_KILLS_A_FOLDER = 10
_MOVES_A_SITTING = 12

Logs = dict[int, list[str]]


class _IdleWorker(InlineWorker):
    """The engine stores no move, and its thinking would be nearly all of the run's time."""

    def poll(self) -> bool:
        return False


def _at_the_menu(store: Store) -> User:
    host = BareHost((800, 480))
    host.worker = _IdleWorker()
    app = App(host, store)
    app.stack.home()
    return User(app)


def _play(folder: Path, seed: int, parent: Connection) -> None:
    """Play games, old and new, and tell of each move once the table has taken it."""
    chance = random.Random(seed)
    parent.send("upgrading")
    store = Store.open(folder, flusher=Flusher)
    parent.send("upgraded")
    user = _at_the_menu(store)
    app = user.app
    app.random.seed(seed)
    while True:
        waiting = [routes.Resume(game.id) for game in store.unfinished()]
        app.stack.home()
        app.open(chance.choice([*waiting, routes.NewGame(chance.choice(_RULES), False)]))
        table = app.stack.top
        match = table.match
        for _ in range(_MOVES_A_SITTING):
            legal = match.session.rules.legal_moves(match.session.view)
            if match.over or not legal or app.stack.top is not table:
                break
            table.play(chance.choice(legal))
            user.send()
            if match.id is not None:
                parent.send((match.id, [str(entry.move) for entry in match.session.log]))


def _load_the_tables(folder: Path) -> None:
    """A fork inherits what has been imported, and so starts at once."""
    with _at_the_menu(Store.open(folder)) as user:
        for rules in _RULES:
            user.app.stack.home()
            user.app.open(routes.NewGame(rules, False))
            user.skip(1)


def _stored_logs(folder: Path) -> Logs:
    """Read from a copy, so that the next run meets the folder just as the kill left it."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"))
        logs = {}
        with Store.open(copy) as store:
            for summary in store.library.page(0, store.library.count()):
                record = store.record(summary.id)
                assert Session(record).view.score == summary.score
                logs[summary.id] = [str(entry.move) for entry in record.log]
            assert store.take_notices() == []
        with closing(sqlite3.connect(copy / DATABASE_NAME)) as sql:
            assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return logs


def _kill(folder: Path, seed: int, moves: int, seconds: float) -> list:
    """All that the game said. It dies `seconds` after making `moves`, or into its upgrade."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    game = multiprocessing.get_context("fork").Process(target=_play, args=(folder, seed, theirs))
    game.start()
    theirs.close()
    said = [ours.recv() for _ in range(moves + 2 if moves else 1)]
    time.sleep(seconds)
    game.kill()
    game.join()
    assert game.exitcode and game.exitcode < 0, "the game ended by itself"
    with ours, suppress(EOFError, OSError):
        while True:
            said.append(ours.recv())
    return said


def kill_repeatedly(kills: int, seed: int, scratch: Path) -> Counter[str]:
    """Each folder begins as an old version, and is killed in its upgrade before it is played in."""
    chance, counts = random.Random(seed), Counter[str]()
    _load_the_tables(scratch / "first")
    for number in track(range(kills), "Killing", transient=True):
        if number % _KILLS_A_FOLDER == 0:
            folder = scratch / str(number)
            folder.mkdir()
            shutil.copy(chance.choice(_OLD), folder / DATABASE_NAME)
            known, upgraded = _stored_logs(folder), False
        early = not upgraded and number % _KILLS_A_FOLDER < _KILLS_A_FOLDER // 2
        moves = 0 if early else chance.randint(1, 20)
        said = _kill(
            folder, chance.getrandbits(32), moves, chance.uniform(0, 0.04 if early else 0.01)
        )
        upgraded |= "upgraded" in said
        counts["in play" if said[2:] else "at the menu" if said[1:] else "in the upgrade"] += 1
        counts["moves"] += len(said[2:])
        known.update(said[2:])
        stored = _stored_logs(folder)
        for game_id, log in known.items():
            assert stored[game_id][: len(log)] == log, f"game {game_id} lost a move"
        known = stored
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        counts = kill_repeatedly(args.kills, args.seed, Path(scratch))
    moves = counts.pop("moves")
    when = ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
    print(f"{args.kills:,} kills ({when}) lost none of {moves:,} finished moves.")


if __name__ == "__main__":
    main()
