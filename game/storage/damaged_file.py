"""Reads the rows of a damaged database. It needs neither the file's first page nor its schema.

The layout of pages is described at sqlite.org/fileformat.html.
"""

import mmap
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from game.storage import schema
from game.storage.connections import FAILURES, companion, connect

Row = tuple[object, ...]

PAGE = 4096
_PAGE_COUNT = slice(28, 32)  # In the header. Zero means "go by the size of the file".
_INTERIOR = (2, 5)  # The first byte of a page that points to others.
_MAP_ENTRY = 5  # Bytes in the pointer map for each page: its kind, and its parent.
_CHILD_PAGE = 5
_DEEPEST = 20
_MOST_ROWS_AT_ONCE = 1024
_NEAR_PROBES = 2000  # Ids tried one by one after a bad page, before taking longer strides.


class Table(NamedTuple):
    name: str
    sql: str
    root: int  # Its top page in a new database. Ours keep these at the front, in a fixed order.
    key: Sequence[str]


class DamagedFile:
    def __init__(self, path: Path, copy: Path) -> None:
        """Works on a copy, and leaves the file itself alone."""
        self._path = copy
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(companion(path, "-wal"), companion(copy, "-wal"))
        self._roots: dict[str, int] = {}
        self.stated_version = 0
        # Closing this connection folds the write-ahead log into the copy.
        with suppress(*FAILURES), closing(self._connect()) as sql:
            if sql.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID:
                self.stated_version = sql.execute("PRAGMA user_version").fetchone()[0]
            self._roots = dict(sql.execute("SELECT name, rootpage FROM sqlite_master"))
        with copy.open("ab") as file:
            file.write(bytes(PAGE - file.tell() % PAGE))  # To a whole number of pages.
        self._parents, self._orphans = self._read_pointer_map()

    def mentions(self, texts: Iterable[str]) -> bool:
        with self._path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
            return any(data.find(text.encode()) >= 0 for text in texts)

    def rows(self, table: Table) -> Iterator[Row]:
        """Those that hang from its top page, and then those cut off by the loss of a page."""
        root = self._roots.get(table.name, table.root)
        for top in (root, *(page for page in self._orphans if self._root_of(page) == root)):
            with self._path.open("r+b") as file:
                file.write(_first_page(table, top, companion(self._path, ".schema")))
            with closing(self._connect()) as sql:
                yield from _readable_rows(sql, table)

    def _connect(self) -> sqlite3.Connection:
        sql = connect(self._path)
        sql.text_factory = lambda data: data.decode("utf-8", "replace")
        with suppress(*FAILURES):
            sql.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short be read.
            sql.execute("PRAGMA cell_size_check = ON")
        return sql

    def _read_pointer_map(self) -> tuple[dict[int, int], list[int]]:
        """Each page's parent, and the pages whose parent is lost."""
        parents, entries = {}, PAGE // _MAP_ENTRY
        with self._path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
            pages = len(data) // PAGE
            for map_page in range(2, pages + 1, entries + 1):
                for place in range(min(entries, pages - map_page)):
                    at = (map_page - 1) * PAGE + place * _MAP_ENTRY
                    if data[at] == _CHILD_PAGE:
                        parents[map_page + 1 + place] = int.from_bytes(data[at + 1 : at + 5])
            return parents, [
                page
                for page, parent in parents.items()
                if not (0 < parent <= pages and data[(parent - 1) * PAGE] in _INTERIOR)
            ]

    def _root_of(self, page: int) -> int:
        for _ in range(_DEEPEST):
            page = self._parents.get(page, page)
        return page


def _first_page(table: Table, top: int, scratch: Path) -> bytes:
    """A sound first page, whose schema is this one table, starting from the page `top`."""
    scratch.unlink(missing_ok=True)
    with closing(connect(scratch)) as sql:
        sql.executescript(
            f"PRAGMA page_size = {PAGE}; PRAGMA synchronous = OFF; PRAGMA writable_schema = ON"
        )
        row = table.name, table.name, top, table.sql
        sql.execute("INSERT INTO sqlite_master VALUES ('table', ?, ?, ?, ?)", row)
    page = bytearray(scratch.read_bytes()[:PAGE])
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)


def _readable_rows(sql: sqlite3.Connection, table: Table) -> Iterator[Row]:
    """Rows in order of key. Each batch is found from the top, so a bad page costs only its own."""
    after: Row = (-1,)
    limit, failures, reached = _MOST_ROWS_AT_ONCE, 0, set()
    while True:
        rows = _batch(sql, table, after, limit)
        if rows == []:
            return
        if rows and (last := rows[-1][: len(table.key)]) not in reached:  # Damage can make a loop.
            reached.add(last)
            yield from (row[len(table.key) :] for row in rows)
            after, limit, failures = last, min(2 * limit, _MOST_ROWS_AT_ONCE), 0
        elif limit > 1:
            limit = 1
        elif isinstance(after[0], int) and after[0] < 2**61:
            # First to the end of this game's entries, and then by ever more ids.
            stride = 1 << max(0, (failures - _NEAR_PROBES) // 8) if failures else 0
            after, failures = (after[0] + stride,), failures + 1
        else:
            return


def _batch(sql: sqlite3.Connection, table: Table, after: Row, limit: int) -> list[Row] | None:
    key, start = ", ".join(table.key), ", ".join(table.key[: len(after)])
    beyond = ">"
    if len(after) == 1 and isinstance(after[0], int) and after[0] < 2**62:
        beyond, after = ">=", (after[0] + 1,)  # With ">", SQLite first visits the page of `after`.
    query = (
        f"SELECT {key}, * FROM {table.name} NOT INDEXED "
        f"WHERE ({start}) {beyond} ({', '.join('?' * len(after))}) ORDER BY {key} LIMIT ?"
    )
    try:
        return sql.execute(query, (*after, limit)).fetchall()
    except FAILURES:
        return None
