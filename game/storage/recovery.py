"""Sets a damaged database aside, and builds a new one from whatever can still be read."""

import datetime
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.record import Entry
from game.core.session import Session
from game.storage import games, schema
from game.storage.connections import FAILURES, companion, connect
from game.storage.text import unused_path

_NEAR_PROBES = 2000  # Ids tried one by one after a bad page, before taking longer strides.
_PAGE_COUNT = slice(28, 32)  # In SQLite's header. Zero means "go by the size of the file".
_BAD_ROW = (sqlite3.IntegrityError, sqlite3.ProgrammingError, *games.GARBLED)


def recover(path: Path, now: datetime.datetime) -> tuple[Path, int] | None:
    """Where the damaged file went and how many games were saved; None if another copy did it."""
    damaged = path.stat().st_ino
    # On Windows, a virus scanner that is still reading a copy keeps it from being deleted.
    with tempfile.TemporaryDirectory(
        prefix="recovering-", dir=path.parent, ignore_cleanup_errors=True
    ) as folder:
        copy, rebuilt = Path(folder, "copy.db"), Path(folder, "rebuilt.db")
        with closing(connect(rebuilt)) as target:
            target.execute("PRAGMA auto_vacuum = INCREMENTAL")
            schema.migrate(target)
            with closing(_open_copy(path, copy, rebuilt)) as source, target:
                target.execute("BEGIN")
                count = _salvage(source, target)
        if path.stat().st_ino != damaged:
            return None
        aside = unused_path(path.parent, f"damaged-{now:%Y%m%d-%H%M%S}", ".db")
        path.rename(aside)
        for suffix in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                companion(path, suffix).rename(companion(aside, suffix))
        rebuilt.replace(path)
    return aside, count


def _open_copy(path: Path, copy: Path, empty: Path) -> sqlite3.Connection:
    """Open a copy of the damaged file, with a sound first page if its own is beyond reading."""
    source = _open_leniently(path, copy, b"")
    try:
        source.execute("SELECT games.id FROM games, entries, settings LIMIT 0")
    except FAILURES:
        source.close()
        # Every database is laid out by the same steps, so its tables start on the same pages.
        with empty.open("rb") as file:
            page_size = int.from_bytes(file.read(18)[16:])
            file.seek(0)
            first_page = bytearray(file.read(page_size))
        first_page[_PAGE_COUNT] = bytes(4)
        source = _open_leniently(path, companion(copy, ".mended"), bytes(first_page))
    return source


def _open_leniently(path: Path, copy: Path, first_page: bytes) -> sqlite3.Connection:
    shutil.copyfile(path, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(companion(path, "-wal"), companion(copy, "-wal"))
    with copy.open("r+b") as file:
        file.write(first_page)
    source = connect(copy)
    source.text_factory = lambda data: data.decode("utf-8", "replace")
    with suppress(*FAILURES):
        source.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short be read.
        source.execute("PRAGMA cell_size_check = ON")
    return source


def _salvage(source: sqlite3.Connection, target: sqlite3.Connection) -> int:
    for row in _readable_rows(source, "games"):
        target.execute("SAVEPOINT game")
        try:
            _salvage_game(source, target, row)
        except _BAD_ROW:
            target.execute("ROLLBACK TO game")
        target.execute("RELEASE game")
    for table in ("settings", "scores", "usage", "seen_decks"):
        for row in _readable_rows(source, table):
            with suppress(*_BAD_ROW):
                _insert(target, table, row)
    target.execute(
        "DELETE FROM scores WHERE NOT EXISTS "
        "(SELECT 1 FROM games WHERE id = game_id AND games.entries >= scores.entries)"
    )
    return int(target.execute("SELECT count(*) FROM games").fetchone()[0])


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[dict[str, Any]]:
    """Rows by ascending id, each found from the root so that a bad page costs only its own."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    after = failures = 0
    while after < 2**62:
        try:
            cursor = source.execute(query, (after,))
            row = cursor.fetchone()
        except FAILURES:
            failures += 1
            after += 1 << max(0, (failures - _NEAR_PROBES) // 8)
            continue
        if row is None:
            return
        after, failures = max(row[0], after + 1), 0
        yield {
            column[0]: value for column, value in zip(cursor.description[1:], row[1:], strict=True)
        }


def _insert(target: sqlite3.Connection, table: str, row: dict[str, Any]) -> None:
    columns = [name for _, name, *_ in target.execute(f"PRAGMA table_info({table})") if name in row]
    if columns:
        marks = ", ".join(f":{name}" for name in columns)
        target.execute(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", row)


def _salvage_game(
    source: sqlite3.Connection, target: sqlite3.Connection, row: dict[str, Any]
) -> None:
    _insert(target, "games", row)
    game_id = row.get("id", 0)
    record = games.load_record(target, game_id)
    if record is None or games.load_summary(target, game_id) is None:
        raise games.StorageError
    log = _readable_log(source, game_id)
    if len(log) != row["entries"]:
        # The game goes back to its last move that can be read.
        session: Session[Any] = Session(replace(record, log=tuple(log)))
        if not log:
            raise games.StorageError
        games.update_game(target, game_id, **games.progress(session))
    games.append_entries(target, game_id, log, 0)


def _readable_log(source: sqlite3.Connection, game_id: int) -> list[Entry]:
    log: list[Entry] = []
    query = "SELECT place, move, ms, auto FROM entries WHERE game_id = ? ORDER BY place"
    with suppress(*FAILURES):
        for place, move, ms, auto in source.execute(query, (game_id,)):
            if place != len(log) or not isinstance(move, str) or not isinstance(ms, int | None):
                break
            log.append(Entry(move, ms, bool(auto)))
    return log
