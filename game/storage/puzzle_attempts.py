"""Every answer given to a puzzle. The rating and the best rush are worked out from these."""

import datetime
import sqlite3
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from game.storage.database import Database
from game.storage.games import GARBLED


class Kind(StrEnum):
    RATED = "rated"
    DAILY = "daily"
    RUSH = "rush"


class Attempt(NamedTuple):
    puzzle: str
    difficulty: int  # As it was rated then, so that a new set of puzzles rewrites no history.
    solved: bool
    kind: Kind
    day: datetime.date
    rush: int | None = None  # Shared by the answers of one rush.


class PuzzleAttempts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def now_ms(self) -> int:
        """Later than every stored answer, whatever the clock has done."""
        query = "SELECT max(at_ms) + 1 FROM puzzle_attempts WHERE typeof(at_ms) = 'integer'"
        after = [ms or 0 for (ms,) in self._database.rows(query)]
        return max([round(self._database.clock() * 1000), *after])

    def add(self, attempt: Attempt) -> None:
        """If it cannot be stored now, it is stored later."""
        row = {**attempt._asdict(), "day": attempt.day.isoformat(), "at_ms": self.now_ms()}
        unsaved = self._database.unsaved

        def insert(sql: sqlite3.Connection) -> bool:
            sql.execute(
                "INSERT OR IGNORE INTO puzzle_attempts VALUES "
                "(:at_ms, :puzzle, :difficulty, :solved, :kind, :day, :rush)",
                row,
            )
            return True

        def save(hurried: bool) -> None:
            unsaved[save] = None
            if self._database.write(insert, False, hurried):
                del unsaved[save]

        save(hurried=True)

    def all(self) -> list[Attempt]:
        """Oldest first."""
        attempts = []
        for puzzle, difficulty, solved, kind, day, rush in self._database.rows(
            "SELECT puzzle, difficulty, solved, kind, day, rush FROM puzzle_attempts "
            "WHERE difficulty BETWEEN 0 AND 4000 ORDER BY at_ms, puzzle"
        ):
            with suppress(*GARBLED):
                date = datetime.date.fromisoformat(day)
                attempts.append(Attempt(puzzle, difficulty, bool(solved), Kind(kind), date, rush))
        return attempts
