"""A backup is the facts, as one file of gzipped JSON. Loading one adds those that are missing."""

import gzip
import io
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from game.core.slices import Sliced
from game.core.text import tr
from game.storage.backup_file import HEAD, BackupFile, damaged, foreign, is_backup
from game.storage.journal import derive, schema
from game.storage.journal.database import Database
from game.storage.journal.derive import Report
from game.storage.journal.facts import (
    COLUMNS,
    GARBLED,
    Fact,
    Kind,
    as_json,
    deleted_ids,
    of_topic,
    travelling,
)
from game.storage.shelf import Shelf
from game.storage.text import KB, FileError, naming, write_bytes

_READING_SHARE, _MANY = 0.5, 100_000
_BEFORE_ALL = Fact(-1, 0, "", "", "", None, "")


class Brought(NamedTuple):
    games: int  # Added, or brought up to date.
    house_rules: int
    facts: int  # Of any kind. If there are none, all of the backup was here already.
    unreadable: int = 0  # Damaged rows, which were left out.


def _guessed_share(facts: int) -> float:
    """The number of facts is not known until they have all been read."""
    return facts / (facts + _MANY)


def saving_backup(database: Database, path: Path, at_a_time: int, report: Report) -> Sliced[int]:
    """Returns how many damaged facts were left out. Raises FileError.

    It replaces no file but another backup, and only once it is finished.
    """
    with suppress(OSError), naming(path):
        taken = path.is_file() and path.stat().st_size
        if taken and (database.is_at(path) or not is_backup(path, copies=False)):
            raise foreign()
    Shelf(database).all()  # This takes in any files that were put on it by hand.
    database.catch_up(patient=True)
    packed, separator, done, lost, last = io.BytesIO(), "\n", 0, 0, _BEFORE_ALL
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4, mtime=0) as file:
        file.write(HEAD)
        while some := database.read(partial(_after, last, at_a_time), None):
            sound = [fact for fact in some if fact.body]
            lines, done, last = [], done + len(some), some[-1]
            lost += len(some) - len(sound)
            for fact in travelling(sound):
                try:
                    lines.append(f"{separator}{as_json(fact[:-1])[:-1]},{fact.body}]")
                    separator = ",\n"
                except GARBLED:  # Damage may have left a value that JSON cannot hold.
                    lost += 1
            file.write("".join(lines).encode())
            if len(some) < at_a_time:
                break
            report(_guessed_share(done))
            yield
        file.write(b"]}")
    if not database.is_whole:
        raise FileError(database.off_disk)
    if some is None or (database.is_behind and not database.failure):
        raise FileError(tr("Your saved games cannot be read just now. Try again shortly."))
    write_bytes(path, packed.getvalue())
    return lost


def _after(last: Fact, count: int, sql: sqlite3.Connection) -> list[Fact]:
    """A body that is not JSON comes back empty."""
    query = (
        f"SELECT {', '.join(COLUMNS[:-1])}, "
        "CASE WHEN typeof(body) = 'text' AND json_valid(body) THEN body ELSE '' END "
        "FROM facts WHERE (at, id) > (?, ?) ORDER BY at, id LIMIT ?"
    )
    return list(map(Fact._make, sql.execute(query, (last.at, last.id, count))))


def loading_backup(
    database: Database, path: Path, at_a_time: int, report: Report
) -> Sliced[Brought]:
    """Add a backup, or a copy of a database, of any version. Raises FileError.

    Nothing is added until the whole file is read. Then each transaction adds whole topics, so a
    load that stops part-way leaves whole games, and the next load finishes it. A load of one
    slice reports nothing.
    """
    if database.is_at(path):
        return Brought(0, 0, 0)
    shelf, file = Shelf(database), BackupFile(path)
    # SQLite moves a database with no name to a temporary file once it outgrows its cache.
    with naming(path), closing(sqlite3.connect("")) as pile:
        try:
            total = yield from _pile_up(pile, travelling(file.facts()), at_a_time, report)
            if file.unreadable and not total:
                raise damaged()
            rules, games, added, done = len(shelf.all()), _games(database), 0, 0
            for some in _whole_topics(pile, at_a_time):
                new = database.merge(partial(_restore, database=database, facts=some))
                if new is None:
                    raise _cannot_save(database)
                added, done = added + len(new), done + len(some)
                if done < total:
                    report(_READING_SHARE + (1 - _READING_SHARE) * done / total)
                    yield
        except sqlite3.Error:
            raise _cannot_save(database) from None
    new_rules = max(len(shelf.all()) - rules, 0)
    return Brought(len(_games(database) - games), new_rules, added, file.unreadable)


def _cannot_save(database: Database) -> FileError:
    return FileError(database.off_disk or tr("its games cannot all be saved here just now"))


def _pile_up(
    pile: sqlite3.Connection, facts: Iterator[Fact], at_a_time: int, report: Report
) -> Sliced[int]:
    """Sort the facts by topic, with the topics in the order met. Returns the number of facts."""
    columns, topics = ", ".join(COLUMNS), dict[str, int]()
    pile.execute(
        f"CREATE TABLE facts (place, {columns}, PRIMARY KEY (place, at, id)) WITHOUT ROWID"
    )
    insert = f"INSERT OR IGNORE INTO facts VALUES (?{', ?' * len(COLUMNS)})"
    for count, fact in enumerate(facts, 1):
        pile.execute(insert, (topics.setdefault(fact.topic, len(topics)), *fact))
        if not count % at_a_time:
            report(_READING_SHARE * _guessed_share(count))
            yield
    return pile.total_changes


def _whole_topics(pile: sqlite3.Connection, at_least: int) -> Iterator[list[Fact]]:
    rows = pile.execute(f"SELECT {', '.join(COLUMNS)} FROM facts ORDER BY place, at, id")
    some, weight = list[Fact](), 0
    for _, topic in groupby(map(Fact._make, rows), attrgetter("topic")):
        for fact in topic:
            some.append(fact)
            weight += 1 + len(fact.body) // KB
        if weight >= at_least:
            yield some
            some, weight = [], 0
    if some:
        yield some


def _games(database: Database) -> set[tuple[object, ...]]:
    query = f"SELECT id, entries, abandoned, imported FROM games WHERE {schema.LISTED}"
    return set(database.rows(query))


def _restore(sql: sqlite3.Connection, database: Database, facts: Sequence[Fact]) -> list[Fact]:
    """A backup brings back what it holds, even if that was deleted here."""
    ids = defaultdict(set)
    for fact in facts:
        ids[fact.topic].add(fact.id)
    restorations = [
        database.fact(topic, Kind.RESTORED, sorted(back))
        for topic in ids
        if (back := ids[topic] & deleted_ids(of_topic(sql, topic)))
    ]
    return derive.append(sql, restorations) + derive.union(sql, facts)
