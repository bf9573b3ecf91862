"""Everything that a player has, as one file of gzipped JSON: see docs/formats.md."""

import base64
import gzip
import json
import re
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath
from typing import Any

from game.core.text import tr
from game.storage import bookmarks, schema
from game.storage.connections import connect
from game.storage.data_folder import BACKUP_SUFFIX, is_personal, personal_files
from game.storage.database import Database
from game.storage.games import GARBLED
from game.storage.merging import merge, merge_files
from game.storage.text import MB, FileError, check_size, naming, reason, write_bytes

LIMIT = 256 * MB  # Unpacked.
_FORMAT, VERSION = "longodds-backup", 1
_OPENING = re.compile(rb'\s*\{\s*"format"\s*:\s*"%b"' % _FORMAT.encode())
_GZIP = b"\x1f\x8b"
_DAMAGE = (sqlite3.Error, LookupError, OverflowError, RecursionError, *GARBLED)


def save_backup(database: Database, path: Path) -> None:
    """Raises FileError."""
    database.catch_up(hurried=False)
    tables = database.read(_tables_as_data, None)
    if tables is None:
        raise FileError(tr("Your saved games cannot be read just now. Try again shortly."))
    try:
        files = personal_files(database.path.parent)
        files.pop(bookmarks.NAME, None)
    except OSError as error:
        raise FileError(tr("cannot read it: {cause}", cause=reason(error))) from None
    document = {
        "format": _FORMAT,
        "version": VERSION,
        "schema": len(schema.MIGRATIONS),
        "tables": tables,
        "files": {name: _as_text(content) for name, content in files.items()},
    }
    text = json.dumps(document, separators=(",", ":"), default=lambda blob: [_as_text(blob)])
    check_size(len(text), LIMIT)
    write_bytes(path, gzip.compress(text.encode(), 6))


def is_backup(path: Path) -> bool:
    """By its name, or by how it begins: mail and downloads rename files."""
    try:
        return path.suffix.lower() == BACKUP_SUFFIX or bool(_OPENING.match(_unpacked(path, 100)))
    except FileError:
        return False


def load_backup(database: Database, path: Path) -> int:
    """Merge a backup in, and return the number of games gained. Raises FileError."""
    with naming(path), closing(connect(None)) as theirs:
        document = _document(path)
        try:
            files = {
                _safe(name): base64.b64decode(text) for name, text in document["files"].items()
            }
            _fill(theirs, document["schema"], document["tables"])
            gained = database.write(lambda sql: merge(sql, theirs), None)
        except _DAMAGE:
            raise FileError(tr("this backup is damaged, so nothing was loaded")) from None
        if gained is None:
            raise FileError(tr("its games cannot be saved here just now, so nothing was loaded"))
        try:
            merge_files(database.path.parent, files)
        except OSError as error:
            raise FileError(tr("cannot read it: {cause}", cause=reason(error))) from None
        return gained


def _as_text(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _tables_as_data(sql: sqlite3.Connection) -> dict[str, object]:
    def as_data(found: sqlite3.Cursor) -> object:
        return {"columns": [column[0] for column in found.description], "rows": found.fetchall()}

    names = schema.stored_tables(sql)
    return {name: as_data(sql.execute(f"SELECT * FROM {name}")) for name in names}


def _unpacked(path: Path, most: int) -> bytes:
    """Some browsers and archivers unpack a download unasked, so it may be plain."""
    try:
        with path.open("rb") as file:
            return (gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == _GZIP else file).read(most)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise FileError(tr("this backup is cut short or damaged, so nothing was loaded")) from None
    except (OSError, ValueError) as error:
        raise FileError(tr("cannot read it: {cause}", cause=reason(error))) from None


def _document(path: Path) -> Any:
    text = _unpacked(path, LIMIT + 1)
    check_size(len(text), LIMIT)
    document: Any = None
    with suppress(ValueError, RecursionError):
        document = json.loads(text)
    if not (
        _OPENING.match(text) or (isinstance(document, dict) and document.get("format") == _FORMAT)
    ):
        raise FileError(tr("this is not a Long Odds backup"))
    try:
        newer = document["version"] > VERSION or document["schema"] > len(schema.MIGRATIONS)
    except _DAMAGE:
        raise FileError(tr("this backup is cut short or damaged, so nothing was loaded")) from None
    if newer:
        raise FileError(tr("this backup is from a newer Long Odds: upgrade to load it"))
    return document


def _safe(name: str) -> str:
    if not is_personal(PurePosixPath(name)):
        raise ValueError(name)
    return name


def _fill(sql: sqlite3.Connection, version: int, tables: dict[str, Any]) -> None:
    """Into the schema of its own version, so that the migrations see its rows as usual."""
    with sql:
        sql.execute("BEGIN")
        schema.create(sql, version)
        for name, table in tables.items():
            known = {column for (column,) in sql.execute(_COLUMNS, (name,))}
            if name not in schema.stored_tables(sql) or not known.issuperset(table["columns"]):
                raise ValueError(name)
            columns = ", ".join(f'"{column}"' for column in table["columns"])
            marks = ", ".join("?" * len(table["columns"]))
            sql.executemany(
                f"INSERT INTO {name} ({columns}) VALUES ({marks})",
                ([_value(cell) for cell in row] for row in table["rows"]),
            )
    schema.migrate(sql)


_COLUMNS = "SELECT name FROM pragma_table_info(?)"


def _value(cell: object) -> object:
    return base64.b64decode(cell[0]) if isinstance(cell, list) else cell
