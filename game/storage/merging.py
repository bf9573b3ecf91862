"""Adds what another database and data folder hold to ours. Doing it twice changes nothing.

Tables come from the schema. A column `id` is renumbered, and so is any column that refers to one:
by a foreign key, or by its name, as `game_id` does to `games`. Two rows are the same row if they
agree on a unique key or, in a table with none, on everything.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any, NamedTuple

from game.storage import bookmarks, games, schema
from game.storage.text import unused_path, write_bytes

Row = dict[str, Any]
NewIds = dict[str, dict[int, int]]  # By table, our id for each of theirs.


class Table(NamedTuple):
    name: str
    numbered: bool  # Whether it has an `id` that means nothing in another database.
    keys: list[list[str]]
    parents: dict[str, str]  # The table that each referring column points into.


def merge(sql: sqlite3.Connection, theirs: sqlite3.Connection) -> int:
    """Both have the same schema. Returns the number of games that were added or carried on."""
    tables = {name: _describe(sql, name) for name in schema.stored_tables(sql)}
    ids: NewIds = {"games": {}}
    gained = _merge_games(sql, theirs, ids["games"])
    order = TopologicalSorter({name: table.parents.values() for name, table in tables.items()})
    for name in order.static_order():
        if name not in ("games", "entries"):
            _merge_table(sql, theirs, tables[name], ids)
    return gained


def _describe(sql: sqlite3.Connection, name: str) -> Table:
    def column(query: str, of: str = name) -> list[str]:
        return [value for (value,) in sql.execute(query, (of,))]

    columns = column("SELECT name FROM pragma_table_info(?)")
    primary = column("SELECT name FROM pragma_table_info(?) WHERE pk")
    numbered = column("SELECT name || type FROM pragma_table_info(?) WHERE pk") == ["idINTEGER"]
    unique = column('SELECT name FROM pragma_index_list(?) WHERE "unique" AND NOT partial')
    keys = [column("SELECT name FROM pragma_index_info(?)", index) for index in unique]
    parents = {
        f"{table[:-1]}_id": table
        for table in schema.stored_tables(sql)
        if f"{table[:-1]}_id" in columns and table != name
    }
    parents |= sql.execute('SELECT "from", "table" FROM pragma_foreign_key_list(?)', (name,))
    return Table(name, numbered, keys + [primary] * bool(primary and not numbered), parents)


def _rows(sql: sqlite3.Connection, table: str, where: Row | None = None) -> Iterator[Row]:
    found = sql.execute(f"SELECT * FROM {table} WHERE {_all_equal(where or {})}", where or {})
    columns = [column[0] for column in found.description]
    return (dict(zip(columns, row, strict=True)) for row in found.fetchall())


def _all_equal(columns: Row) -> str:
    return " AND ".join(f'"{name}" IS :{name}' for name in columns) or "1"


def _insert(sql: sqlite3.Connection, table: str, row: Row) -> int:
    names, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
    added = sql.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", tuple(row.values()))
    return added.lastrowid or 0


def _update(sql: sqlite3.Connection, table: str, row: Row, where: Row) -> None:
    changes = ", ".join(f'"{name}" = :{name}' for name in row)
    sql.execute(f"UPDATE {table} SET {changes} WHERE {_all_equal(where)}", row | where)


# Games


def _merge_games(sql: sqlite3.Connection, theirs: sqlite3.Connection, ids: dict[int, int]) -> int:
    """A game is one of ours if either log begins with the whole of the other, timing included."""
    claimed: set[int] = set()
    pending = list(_rows(theirs, "games"))
    gained: list[Row] = []
    for exactly in (True, False):
        for row in pending:
            if row["id"] not in ids and (ours := _same_game(sql, theirs, row, claimed, exactly)):
                ids[row["id"]] = ours["id"]
                claimed.add(ours["id"])
                if row["entries"] > ours["entries"]:
                    gained.append(row | {"favourite": row["favourite"] or ours["favourite"]})
                else:
                    marks = {"favourite": row["favourite"] or ours["favourite"]}
                    _update(sql, "games", marks, {"id": ours["id"]})
    gained += [row for row in pending if row["id"] not in ids]

    latest, highest = sql.execute(
        "SELECT coalesce(max(played_at), 0), coalesce(max(recency), 0) "
        f"FROM games WHERE {games.UNFINISHED}"
    ).fetchone()
    their_highest = max((row["recency"] for row in gained), default=0)
    for row in sorted(gained, key=lambda row: row["id"]):
        their_id = row.pop("id")
        # Continue goes on offering whichever game was played last.
        row["recency"] += highest if row["played_at"] > latest else -their_highest
        if their_id in ids:
            _update(sql, "games", row, {"id": ids[their_id]})
        else:
            ids[their_id] = _insert(sql, "games", row)
        games.append_entries(sql, ids[their_id], games.load_log(theirs, their_id), 0)
    return len(gained)


def _same_game(
    sql: sqlite3.Connection, theirs: sqlite3.Connection, row: Row, claimed: set[int], exactly: bool
) -> Row | None:
    alike = {name: row[name] for name in ("deck", "rule_set", "imported")}
    for ours in _rows(sql, "games", alike | ({"entries": row["entries"]} if exactly else {})):
        if ours["id"] not in claimed:
            logs = games.load_log(sql, ours["id"]), games.load_log(theirs, row["id"])
            if all(one == other for one, other in zip(*logs, strict=False)):
                return ours
    return None


# Every other table


def _merge_table(
    sql: sqlite3.Connection, theirs: sqlite3.Connection, table: Table, ids: NewIds
) -> None:
    def content(row: Row) -> Row:
        return {name: value for name, value in row.items() if name != "id" or not table.numbered}

    unclaimed: defaultdict[tuple[object, ...], list[Row]] = defaultdict(list)
    for ours in _rows(sql, table.name):
        unclaimed[tuple(content(ours).values())].append(ours)
    for their_row in _rows(theirs, table.name):
        row = content(their_row)
        try:
            for name, parent in table.parents.items():
                if row[name] is not None and parent in ids:
                    row[name] = ids[parent][row[name]]
        except KeyError:
            continue  # What it belonged to has been deleted.
        twins = unclaimed[tuple(row.values())]
        kept = twins.pop(0) if twins else _settle(sql, table, row)
        new_id = kept.get("id") if kept else _insert(sql, table.name, row)
        if table.numbered and new_id is not None:
            ids.setdefault(table.name, {})[their_row["id"]] = new_id


def _settle(sql: sqlite3.Connection, table: Table, row: Row) -> Row | None:
    """Our row with the same key, if there is one, brought up to date with theirs."""
    for key in table.keys:
        where = {name: row[name] for name in key}
        for ours in _rows(sql, table.name, where) if None not in where.values() else ():
            _update(sql, table.name, _SETTLERS.get(table.name, _furthest)(ours, row), where)
            return ours
    return None


def _furthest(ours: Row, theirs: Row) -> Row:
    """Counts and bests only grow, so each number is the greater. Otherwise ours stands."""

    def further(one: object, other: object) -> object:
        if isinstance(one, int | float) and isinstance(other, int | float):
            return max(one, other)
        return other if one is None else one

    return {name: further(ours[name], value) for name, value in theirs.items()}


def _better_score(ours: Row, theirs: Row) -> Row:
    return theirs if theirs["score"] > ours["score"] else {name: ours[name] for name in theirs}


def _setting(ours: Row, theirs: Row) -> Row:
    return {"value": _joined_json(ours["value"], theirs["value"])}


_SETTLERS: dict[str, Callable[[Row, Row], Row]] = {"scores": _better_score, "settings": _setting}


# Files


def merge_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """JSON is joined with ours. Any other file that differs is kept beside ours, with a number."""
    for name, content in files.items():
        if name == bookmarks.NAME:  # It goes by game ids, which are another database's.
            continue
        path = folder / name
        if path.suffix == ".json" and path.is_file():
            ours = path.read_bytes().decode(errors="replace")
            if (joined := _joined_json(ours, content.decode(errors="replace"))) != ours:
                write_bytes(path, joined.encode())
            continue
        copies = (other for other in path.parent.glob("*") if other.stem.startswith(path.stem))
        if not any(other.is_file() and other.read_bytes() == content for other in copies):
            write_bytes(unused_path(path.parent, path.stem, path.suffix), content)


def _joined_json(ours: str, theirs: str) -> str:
    """Ours, with the members of lists and the keys of an object that only theirs has."""

    def both(one: object, other: object) -> object:
        if isinstance(one, list) and isinstance(other, list):
            return one + [member for member in other if member not in one]
        return one

    with suppress(ValueError, RecursionError):
        one, other = json.loads(ours), json.loads(theirs)
        joined = both(one, other)
        if isinstance(one, dict) and isinstance(other, dict):
            joined = other | {key: both(value, other.get(key)) for key, value in one.items()}
        if joined != one:
            return json.dumps(joined)
    return ours
