"""How a command opens the player's record. One that shows a deck makes its games assisted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.cli.progress import share_bar
from game.cli.streams import complain
from game.core.errors import LongOddsError
from game.core.record import Record
from game.match.spoilers import reveal
from game.storage.replay_file import read_replay
from game.storage.store import Store


@contextmanager
def open_record(data_dir: Path | None, needed: bool = True) -> Iterator[Store]:
    """A folder that can only be read will do. If it is `needed`, one that cannot is an error."""
    with share_bar("Upgrading your saved games") as report:
        store = Store.open(data_dir, report=report)
    with store:
        if needed and not store.is_whole:
            raise LongOddsError(store.off_disk)
        yield store
        # Damage is found only when it is met, and may have cut short what was read.
        if needed and not store.is_whole:
            raise LongOddsError(store.off_disk)
        if not store.off_disk:
            for notice in store.take_notices():
                complain(notice)


def note_shown(store: Store, records: Sequence[Record]) -> None:
    """A data folder that cannot be written to is passed over in silence."""
    if not store.off_disk and (lost := reveal(store, records)):
        complain(lost.warning)


def about_to_show(data_dir: Path | None, records: Sequence[Record]) -> None:
    with open_record(data_dir, needed=False) as store:
        note_shown(store, records)


def read_to_show(file: Path, data_dir: Path | None) -> Record:
    record = read_replay(file, warn=complain)
    about_to_show(data_dir, [record])
    return record
