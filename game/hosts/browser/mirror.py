"""Keeps the data folder, which is in memory, in step with the browser's storage.

Files are stored in pieces, so that a move writes a few of them however large the library is.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path

from game.storage import schema
from game.storage.connections import from_image
from game.storage.data_folder import DATABASE_NAME, personal_files
from game.storage.database import Database
from game.storage.merging import merge, merge_files
from game.storage.text import KB, write_bytes

_PIECE = 16 * KB

Files = dict[str, bytes]


def joined(pieces: Mapping[str, bytes]) -> Files:
    """A piece's key is its number in six digits, then its file's name."""
    parts = defaultdict(list)
    for key in sorted(pieces):
        parts[key[6:]].append(pieces[key])
    return {name: b"".join(content) for name, content in parts.items()}


def unpack(folder: Path, files: Files) -> None:
    for name, content in files.items():
        write_bytes(folder / name, content)


def _differences(old: Files, new: Files) -> Iterator[tuple[str, bytes | None]]:
    for name in old | new:
        before, after = old.get(name, b""), new.get(name, b"")
        for start in range(0, max(len(before), len(after)), _PIECE):
            if (piece := after[start : start + _PIECE]) != before[start : start + _PIECE]:
                yield f"{start // _PIECE:06}{name}", piece or None


class Mirror:
    def __init__(self, database: Database, stored: Files) -> None:
        self._database, self._folder = database, database.path.parent
        self._stored = self._sent = stored
        self._changes: int | None = None  # The database's count, when it was last looked at.
        self._image = b""

    @property
    def written(self) -> bool:
        """Whether the database has changed since the last look. It is cheap to ask."""
        return self._changes != self._database.changes

    def unsaved(self) -> dict[str, bytes | None]:
        """The pieces to store, and None for each to delete. Call `saved` when that is done."""
        if self.written:
            self._image, self._changes = self._database.image(), self._database.changes
        if self._database.off_disk:  # What is stored is from a newer release, and must stay.
            return {}
        self._sent = personal_files(self._folder) | self._damaged() | {DATABASE_NAME: self._image}
        return dict(_differences(self._stored, self._sent))

    def _damaged(self) -> Files:
        return {path.name: path.read_bytes() for path in self._folder.glob("damaged-*.db")}

    def saved(self) -> None:
        self._stored = self._sent

    def take_in(self, theirs: Files) -> None:
        """Another tab has stored these. If this one has news of its own, both are kept."""
        files = {name: content for name, content in theirs.items() if name != DATABASE_NAME}
        if DATABASE_NAME in theirs and self.unsaved():
            with closing(from_image(theirs[DATABASE_NAME])) as other:

                def add(sql: sqlite3.Connection) -> None:
                    schema.migrate(other)
                    merge(sql, other)

                self._database.write(add, None)
            old = self._stored
            merge_files(self._folder, {n: new for n, new in files.items() if new != old.get(n)})
        elif DATABASE_NAME in theirs:
            for name in personal_files(self._folder).keys() - files.keys():
                (self._folder / name).unlink()
            unpack(self._folder, files)
            self._image = theirs[DATABASE_NAME]
            self._database.restore(self._image)
            self._changes = self._database.changes
        self._stored = theirs
