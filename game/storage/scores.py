"""High scores: a table for each rule set, today's and all-time, clean and assisted apart."""

import datetime
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.core.record import Record
from game.core.rules import AnyRules
from game.core.text import tr
from game.storage.database import Database
from game.storage.games import GARBLED, StorageError, load_record, stored_rules
from game.storage.initials import check_initials
from game.storage.rules_data import rule_set
from game.storage.statistics import menu_order

TABLE_SIZE = 10
_BEST_FIRST = "score DESC, id"  # A tie goes to whoever got there first.


class Score(NamedTuple):
    id: int
    rank: int
    initials: str
    score: int
    won: bool
    day: datetime.date
    game_id: int


class Placing(NamedTuple):
    """Ranks, counted from 1. A game that makes the all-time table makes today's too."""

    today: int
    all_time: int | None
    earned: bool  # Any loss places on a table with room to spare, which is no feat.


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def table(self, rules: AnyRules, assisted: bool = False, today: bool = False) -> list[Score]:
        rows = self._database.rows(
            "SELECT id, initials, score, won, day, game_id FROM scores "
            "WHERE rule_set = ? AND assisted = ? AND day = coalesce(?, day) "
            f"ORDER BY {_BEST_FIRST} LIMIT {TABLE_SIZE}",
            (rule_set(rules), assisted, self._today() if today else None),
        )
        table: list[Score] = []
        for id_, initials, score, won, day, game_id in rows:
            with suppress(*GARBLED):
                date = datetime.date.fromisoformat(day)
                table.append(Score(id_, len(table) + 1, initials, score, bool(won), date, game_id))
        return table

    def rule_sets(self) -> list[AnyRules]:
        """The rules of every table that has a score on it."""
        found = []
        for (text,) in self._database.rows(
            "SELECT rules FROM games "
            "WHERE id IN (SELECT max(game_id) FROM scores GROUP BY rule_set)"
        ):
            with suppress(*GARBLED):
                found.append(stored_rules(text))
        return sorted(found, key=menu_order)

    def placing(self, game_id: int | None) -> Placing | None:
        """Where a finished game would stand if it were signed now; None if it would not place."""
        self._database.catch_up(hurried=False)
        return self._database.read(lambda sql: self._placing(sql, game_id), None)

    def sign(
        self, game_id: int | None, initials: str, also_blocked: Iterable[str] = ()
    ) -> Placing | None:
        """Put a game on its tables, if it places. Raises InitialsError for bad initials."""
        initials = check_initials(initials, also_blocked)

        def write(sql: sqlite3.Connection) -> Placing | None:
            if placing := self._placing(sql, game_id):
                sql.execute(
                    "REPLACE INTO scores "
                    "(game_id, entries, rule_set, assisted, initials, score, won, day) "
                    "SELECT id, entries, rule_set, assisted, ?, score, status = 'won', ? "
                    "FROM games WHERE id = ?",
                    (initials, self._today(), game_id),
                )
            return placing

        self._database.catch_up(hurried=False)
        return self._database.write(write, None)

    def replay(self, score: Score) -> Record:
        """The game behind a score as it stood when signed, whatever was undone afterwards."""

        def read(sql: sqlite3.Connection) -> Record | None:
            query = "SELECT entries, assisted FROM scores WHERE id = ?"
            signed = sql.execute(query, (score.id,)).fetchone()
            record = load_record(sql, score.game_id)
            if signed is None or record is None:
                return None
            return replace(record, log=record.log[: signed[0]]).marked(signed[1])

        record = self._database.read(read, None)
        if record is None:
            raise StorageError(tr("That score has been removed."))
        return record

    def remove(self, score_id: int) -> bool:
        """Take a score off the tables. Its game stays in the library."""
        return self._database.change("DELETE FROM scores WHERE id = ?", (score_id,)) > 0

    def reset(self, rules: AnyRules | None = None, today: bool = False) -> int:
        """Remove all scores, or one rule set's; with `today`, only those signed today."""
        return self._database.change(
            "DELETE FROM scores WHERE rule_set = coalesce(?, rule_set) AND day = coalesce(?, day)",
            (rule_set(rules) if rules else None, self._today() if today else None),
        )

    def _today(self) -> str:
        return self._database.today().isoformat()

    def _placing(self, sql: sqlite3.Connection, game_id: int | None) -> Placing | None:
        game = sql.execute(
            "SELECT status = 'won', score, rule_set, assisted FROM games "
            "WHERE id = ? AND status != 'playing' AND imported = 0 AND score > 0",
            (game_id,),
        ).fetchone()
        if game is None:
            return None
        won, score, *table = game
        counts = (
            "SELECT count(*), total(day = ?), total(game_id = ?) FROM scores "
            "WHERE rule_set = ? AND assisted = ? AND score >= ?"
        )
        values = self._today(), game_id, *table
        ahead, ahead_today, signed = sql.execute(counts, (*values, score)).fetchone()
        if signed or ahead_today >= TABLE_SIZE:
            return None
        rivals, rivals_today, _ = sql.execute(counts, (*values, 0)).fetchone()
        all_time = ahead + 1 if ahead < TABLE_SIZE else None
        full = (rivals if all_time else rivals_today) >= TABLE_SIZE
        return Placing(int(ahead_today) + 1, all_time, bool(won or full))


def forget_beaten(sql: sqlite3.Connection, today: datetime.date) -> None:
    """Drop the scores that no table shows any more."""
    sql.execute(
        f"""DELETE FROM scores WHERE id IN (
            SELECT id FROM (
                SELECT id, day,
                    row_number() OVER (PARTITION BY rule_set, assisted ORDER BY {_BEST_FIRST})
                        AS overall,
                    row_number() OVER (PARTITION BY rule_set, assisted, day ORDER BY {_BEST_FIRST})
                        AS that_day
                FROM scores)
            WHERE overall > {TABLE_SIZE} AND (day != ? OR that_day > {TABLE_SIZE}))""",
        (today.isoformat(),),
    )
