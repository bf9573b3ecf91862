"""Sets a damaged database aside, and builds a new one from whatever can still be read."""

import datetime
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.core.session import Session
from game.storage import games, schema
from game.storage.connections import companion, connect
from game.storage.damaged_file import DamagedFile, Table
from game.storage.text import unused_path

_BAD_ROW = (sqlite3.IntegrityError, *games.GARBLED)


def recover(path: Path, now: datetime.datetime) -> tuple[Path, int] | None:
    """Where the damaged file went and how many games were saved; None if another copy did it."""
    damaged = path.stat().st_ino
    # On Windows, a virus scanner that is still reading a copy keeps it from being deleted.
    with tempfile.TemporaryDirectory(
        prefix="recovering-", dir=path.parent, ignore_cleanup_errors=True
    ) as folder:
        rebuilt = Path(folder, "rebuilt.db")
        with closing(connect(rebuilt)) as target:
            _copy_rows(DamagedFile(path, Path(folder, "copy.db")), target)
            schema.migrate(target)
            count = _mend_games(target)
        if path.stat().st_ino != damaged:
            return None
        aside = unused_path(path.parent, f"damaged-{now:%Y%m%d-%H%M%S}", ".db")
        path.rename(aside)
        for suffix in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                companion(path, suffix).rename(companion(aside, suffix))
        rebuilt.replace(path)
    return aside, count


def _copy_rows(source: DamagedFile, target: sqlite3.Connection) -> None:
    """Into the schema of the file's own version, so that the migrations see them as usual."""
    version = _version(source)
    target.execute("PRAGMA auto_vacuum = INCREMENTAL")
    with target:
        target.execute("BEGIN")
        schema.create(target, version)
        for table in list(_tables(target)):
            for row in source.rows(table):
                with suppress(*_BAD_ROW):
                    marks = ", ".join("?" * len(row))
                    target.execute(f"INSERT INTO {table.name} VALUES ({marks})", row)


def _version(source: DamagedFile) -> int:
    """Failing the header, the latest version that has left some of its own schema in the file."""
    if 1 <= source.stated_version <= len(schema.MIGRATIONS):
        return source.stated_version
    version, earlier = 1, set[str]()
    with closing(connect(None)) as sql:
        for number, step in enumerate(schema.MIGRATIONS, 1):
            for statement in step:
                sql.execute(statement)
            texts = {text for (text,) in sql.execute("SELECT sql FROM sqlite_master") if text}
            version = number if source.mentions(texts - earlier) else version
            earlier |= texts
    return version


def _tables(sql: sqlite3.Connection) -> Iterator[Table]:
    for name in schema.stored_tables(sql):
        for text, root in sql.execute(
            "SELECT sql, rootpage FROM sqlite_master WHERE name = ?", (name,)
        ):
            query = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
            key = [column for (column,) in sql.execute(query, (name,))]
            yield Table(name, text, root, key if text.endswith("WITHOUT ROWID") else ["rowid"])


def _mend_games(sql: sqlite3.Connection) -> int:
    """Returns the number of games that are left."""
    with sql:
        sql.execute("BEGIN")
        sql.execute("DELETE FROM entries WHERE game_id NOT IN (SELECT id FROM games)")
        for game_id, entries in sql.execute("SELECT id, entries FROM games").fetchall():
            try:
                _mend_game(sql, game_id, entries)
            except _BAD_ROW:
                sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
        sql.execute(
            "DELETE FROM scores WHERE NOT EXISTS "
            "(SELECT 1 FROM games WHERE id = game_id AND games.entries >= scores.entries)"
        )
    return int(sql.execute("SELECT count(*) FROM games").fetchone()[0])


def _mend_game(sql: sqlite3.Connection, game_id: int, entries: int) -> None:
    """A game that has lost moves goes back to the last one before the gap."""
    query = (
        "SELECT place FROM entries WHERE game_id = ? AND typeof(place) = 'integer' AND place >= 0 "
        "AND typeof(move) = 'text' AND typeof(ms) IN ('integer', 'null') ORDER BY place"
    )
    places = [place for (place,) in sql.execute(query, (game_id,))]
    whole = next((n for n, place in enumerate(places) if place != n), len(places))
    sql.execute(
        "DELETE FROM entries WHERE game_id = ? "
        "AND NOT (typeof(place) = 'integer' AND place >= 0 AND place < ?)",
        (game_id, whole),
    )
    record = games.load_record(sql, game_id)
    if record is None or games.load_summary(sql, game_id) is None or (entries and not whole):
        raise games.StorageError
    if whole != entries:
        games.append_entries(sql, game_id, record.log, whole)  # The mark of a lost aid, if any.
        games.update_game(sql, game_id, **games.progress(Session(record)))
