"""Reads the facts out of a backup of any version, or out of a copy of a database."""

import base64
import gzip
import json
import re
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any

from game.core.text import tr
from game.storage.data_folder import BACKUP_SUFFIX
from game.storage.journal import connections, schema
from game.storage.journal.facts import GARBLED, Fact, Kind, as_json, checked
from game.storage.journal.game_facts import Progress, Setup, rules_text, stored_rules
from game.storage.journal.old_rows import facts_of_files
from game.storage.journal.reading import Contents, whole
from game.storage.text import MB, FileError, check_size, reason

LIMIT = 256 * MB  # Unpacked, for a file that cannot be read a line at a time.
_MOST_PACKING = 100  # A real record shrinks to no less than a tenth, since its ids are random.
_ANY_PACKING = 16 * MB
VERSION = 2
_FORMAT = "longodds-backup"
HEAD = f'{{"format":"{_FORMAT}","version":{VERSION},"facts":['.encode()
_OPENING = re.compile(rb'\s*\{\s*"format"\s*:\s*"%b"' % _FORMAT.encode())
_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3\0"
_LONGEST_LINE = 16 * MB  # A replay of the greatest length is one fact.
_LAST_INSTANT = 2**58  # Every new fact comes after all that are held, and there must be room.


def is_backup(path: Path, copies: bool = True) -> bool:
    """By its name, or by how it begins, since mail renames files. `copies` are of the database."""
    with suppress(FileError):
        if path.suffix.lower() == BACKUP_SUFFIX:
            return True
        start = _begins(path)
        return bool(_OPENING.match(start)) or (copies and start.startswith(_SQLITE))
    return False


class BackupFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.unreadable = 0  # Rows that were left out. It is known once all have been read.

    def facts(self) -> Iterator[Fact]:
        """Some may come twice. Raises FileError."""
        try:
            for row in self._rows():
                try:
                    yield _sound(checked(row))
                except GARBLED:
                    self.unreadable += 1
        except FileError:
            raise
        except schema.NewerDatabaseError:
            newer = tr("this backup is from a newer Long Odds: upgrade to load it")
            raise FileError(newer) from None
        except schema.ForeignDatabaseError:
            raise foreign() from None
        except (*GARBLED, *connections.FAILURES):
            raise damaged() from None

    def _rows(self) -> Iterator[Sequence[Any]]:
        path = self._path
        if _begins(path).startswith(_SQLITE):
            has_log = connections.companion(path, "-wal").exists()
            with closing(connections.connect(path, "mode=ro" if has_log else "immutable=1")) as sql:
                schema.check_ours(sql)
                yield from (contents := Contents(whole(sql))).facts()
            self.unreadable += contents.unreadable
            return
        size = _unpacked_size(path)
        if not (yield from _by_line(path)):
            if size > LIMIT and _begins(path).startswith(HEAD + b"\n["):
                raise damaged()
            check_size(size, LIMIT)
            self.unreadable = 0
            yield from self._rows_of(_document(path))

    def _rows_of(self, document: Any) -> Iterator[Sequence[Any]]:
        if document["version"] > VERSION:
            raise schema.NewerDatabaseError
        if document["version"] == VERSION:
            yield from map(_with_text_body, document["facts"])
            return
        files = {name: base64.b64decode(text) for name, text in document["files"].items()}
        contents = Contents(partial(_old_table, document))
        yield from chain(contents.facts(), facts_of_files(files))
        if document["schema"] not in (1, 2) or (contents.unreadable and not contents.numbers):
            raise damaged()
        self.unreadable += contents.unreadable


def _by_line(path: Path) -> Generator[Sequence[Any], None, bool]:
    """Says whether the file is just as the game writes it: a fact a line, oldest first.

    Such a file needs little memory, so it may be of any size.
    """
    with _unpacking(path) as file, suppress(*GARBLED):
        line, last = file.readline(len(HEAD) + 2), list[Any]()
        goes_on = line.rstrip() == HEAD
        while goes_on:
            line = file.readline(_LONGEST_LINE).rstrip()
            if (row := _DECODER.decode(line[: -1 - line.endswith(b"}")].decode()))[:2] <= last:
                return False
            yield _with_text_body(row)
            goes_on, last = line.endswith(b","), row[:2]
        return bool(last) and line.endswith(b"]}") and not file.read(MB).strip()
    return False


def _with_text_body(row: Sequence[Any]) -> Sequence[Any]:
    return *row[:-1], as_json(row[-1])


def _sound(fact: Fact) -> Fact:
    """Raises one of GARBLED."""
    if fact.at > _LAST_INSTANT:
        raise ValueError(fact.at)
    if fact.kind == Kind.BEGUN:
        stored_rules(rules_text(Setup.of(fact)))
    elif fact.kind == Kind.PLAYED:
        Progress.of(fact)
    return fact


def _begins(path: Path) -> bytes:
    with _unpacking(path) as file:
        return file.read(100)


def _unpacked_size(path: Path) -> int:
    """Measuring comes first, so that no memory or disk goes on a file that has been padded out."""
    with _unpacking(path) as file:
        most = max(_ANY_PACKING, _MOST_PACKING * path.stat().st_size)
        while file.read(MB):
            check_size(file.tell(), most)
        return file.tell()


def _document(path: Path) -> Any:
    with _unpacking(path) as file:
        text = file.read()
    with suppress(ValueError, RecursionError, AttributeError):
        document = json.loads(text, parse_float=_number)
        if document.get("format") == _FORMAT:
            return document
    raise damaged() if _OPENING.match(text) else foreign()


def _number(text: str) -> float:
    """JSON has one kind of number, so a program that rewrites a file may turn 900 into 900.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(parse_float=_number)


def _old_table(document: Any, name: str, columns: Sequence[str]) -> Iterator[list[Any]]:
    """A backup of version 1 holds the tables of an old database."""
    table = document["tables"].get(name, {"columns": [], "rows": []})
    places = [table["columns"].index(c) if c in table["columns"] else None for c in columns]
    rows = ([None if place is None else row[place] for place in places] for row in table["rows"])
    return iter(sorted(rows, key=lambda row: row[:2])) if name == "entries" else rows


@contextmanager
def _unpacking(path: Path) -> Iterator[IO[bytes] | gzip.GzipFile]:
    """Some browsers and archivers unpack a download unasked, so it may be plain."""
    try:
        with path.open("rb") as file:
            yield gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == _GZIP else file
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise damaged() from None
    except (OSError, ValueError) as error:
        raise FileError(tr("cannot read it: {cause}", cause=reason(error))) from None


def damaged() -> FileError:
    return FileError(tr("this backup is cut short or damaged, so nothing was loaded"))


def foreign() -> FileError:
    return FileError(tr("this is not a Long Odds backup"))
