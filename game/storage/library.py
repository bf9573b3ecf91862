"""Every stored game, newest first, a page at a time."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from game.core.rules import Status
from game.storage import seen_decks
from game.storage.database import Database
from game.storage.games import SUMMARY, Summary, load_summary, summaries
from game.storage.schema import BLOCK_BITS

_BATCH = 500


class Filter(NamedTuple):
    """Which games to show. None means either."""

    game: str | None = None
    status: Status | None = None
    favourite: bool | None = None
    assisted: bool | None = None
    imported: bool | None = None

    def as_sql(self) -> tuple[str, list[object]]:
        wanted = {name: value for name, value in self._asdict().items() if value is not None}
        return " AND ".join(f"{name} = ?" for name in wanted) or "1", list(wanted.values())


EVERYTHING = Filter()


class Library:
    """Triggers count the games in each block of ids, so no page walks past the games before it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, only: Filter = EVERYTHING) -> int:
        condition, values = only.as_sql()
        rows = self._database.rows(f"SELECT total(games) FROM blocks WHERE {condition}", values)
        return int(rows[0][0]) if rows else 0

    def page(self, offset: int, size: int, only: Filter = EVERYTHING) -> list[Summary]:
        return summaries(self._database.read(lambda sql: _page(sql, offset, size, only), []))

    def __iter__(self) -> Iterator[Summary]:
        """Every game exactly once, even while another copy adds more."""
        query = f"SELECT {SUMMARY} FROM games WHERE id < ? ORDER BY id DESC LIMIT {_BATCH}"
        before = 2**63 - 1
        while rows := self._database.rows(query, (before,)):
            yield from summaries(rows)
            before = rows[-1][0]

    def summary(self, game_id: int) -> Summary | None:
        return self._database.read(lambda sql: load_summary(sql, game_id), None)

    def set_favourite(self, game_id: int, favourite: bool) -> bool:
        statement = "UPDATE games SET favourite = ? WHERE id = ?"
        return self._database.change(statement, (favourite, game_id)) > 0

    def delete(self, game_id: int) -> bool:
        """Remove a game, its high score and its part in the statistics. Its cards stay seen."""
        return self._database.write(lambda sql: _delete(sql, game_id), False)


def _delete(sql: sqlite3.Connection, game_id: int) -> bool:
    query = "SELECT game, deck, deal FROM games WHERE id = ?"
    for row in sql.execute(query, (game_id,)).fetchall():
        seen_decks.remember(sql, *row)
    return sql.execute("DELETE FROM games WHERE id = ?", (game_id,)).rowcount > 0


def _page(
    sql: sqlite3.Connection, offset: int, size: int, only: Filter
) -> list[tuple[object, ...]]:
    condition, values = only.as_sql()
    blocks = sql.execute(
        f"SELECT block, sum(games) FROM blocks WHERE {condition} "
        "GROUP BY block ORDER BY block DESC",
        values,
    ).fetchall()
    rows: list[tuple[object, ...]] = []
    offset = max(offset, 0)
    for block, games in blocks:
        if len(rows) >= size:
            break
        if offset < games:
            first, last = block << BLOCK_BITS, ((block + 1) << BLOCK_BITS) - 1
            rows += sql.execute(
                f"SELECT {SUMMARY} FROM games WHERE id BETWEEN ? AND ? AND {condition} "
                "ORDER BY id DESC LIMIT ? OFFSET ?",
                [first, last, *values, min(size - len(rows), games - offset), offset],
            )
        offset = max(offset - games, 0)
    return rows
