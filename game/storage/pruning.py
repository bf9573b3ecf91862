"""Keeps an unattended machine's database from growing for ever."""

import sqlite3
from functools import partial

from game.storage.database import Database
from game.storage.scores import forget_beaten
from game.storage.usage import forget_oldest

_BATCH = 200  # Games in one transaction: another copy never waits long, nor does the log swell.
_BATCHES_BETWEEN_SHRINKS = 10
_DISPOSABLE = "favourite = 0 AND id NOT IN (SELECT game_id FROM scores)"


def prune(database: Database, games: int | None, days: int | None, size: int | None) -> int:
    def tidy(sql: sqlite3.Connection) -> None:
        forget_beaten(sql, database.today())
        forget_oldest(sql)

    database.write(tidy, None)
    last_expired = 0 if days is None else database.read(partial(_last_expired, days=days), 0)
    batch = partial(_delete_batch, games=games, last_expired=last_expired, size=size)
    deleted = batches = 0
    while count := database.write(batch, 0):
        deleted += count
        batches += 1
        if batches % _BATCHES_BETWEEN_SHRINKS == 0:
            database.shrink()
    if deleted:
        database.shrink()
    return deleted


def _last_expired(sql: sqlite3.Connection, days: int) -> int:
    """The newest game from before the last `days` days of play.

    Days without play are not counted, so a clock that leaps years ahead expires one day's games.
    """
    row = sql.execute(
        "SELECT max(id) AS newest FROM games GROUP BY day ORDER BY newest DESC LIMIT 1 OFFSET ?",
        (days,),
    ).fetchone()
    return int(row[0]) if row else 0


def _delete_batch(
    sql: sqlite3.Connection, games: int | None, last_expired: int, size: int | None
) -> int:
    stored, used = sql.execute(
        "SELECT (SELECT coalesce(sum(games), 0) FROM blocks), "
        "(page_count - freelist_count) * page_size "
        "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    ).fetchone()
    surplus = 0 if games is None else stored - games
    if size is not None and used > size:
        surplus = max(surplus, 1, stored * (used - size) // used)
    oldest = sql.execute(f"SELECT id FROM games WHERE {_DISPOSABLE} ORDER BY id LIMIT {_BATCH}")
    doomed = [
        row
        for place, row in enumerate(oldest.fetchall())
        if place < surplus or row[0] <= last_expired
    ]
    sql.executemany("DELETE FROM games WHERE id = ?", doomed)
    return len(doomed)
