"""How much a kiosk is used, by local day and hour. It outlasts the games that are pruned."""

import datetime
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.database import Database
from game.storage.games import GARBLED
from game.storage.text import write_text

HOURS_KEPT = 2 * 366 * 24
_SUMS = "sum(visitors), sum(games), sum(wins), sum(seconds)"


class Use(NamedTuple):
    visitors: int = 0
    games: int = 0
    wins: int = 0
    seconds: float = 0.0


class Usage:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, visitors: int = 0, games: int = 0, wins: int = 0, seconds: float = 0.0) -> None:
        """Add to the present hour's counts."""
        now = self._database.now()
        self._database.change(
            "INSERT INTO usage (day, hour, visitors, games, wins, seconds) "
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (day, hour) DO UPDATE SET "
            "visitors = visitors + excluded.visitors, games = games + excluded.games, "
            "wins = wins + excluded.wins, seconds = seconds + excluded.seconds",
            (now.date().isoformat(), now.hour, visitors, games, wins, max(seconds, 0.0)),
        )

    def by_day(self, days: int = 14) -> dict[datetime.date, Use]:
        """Each of the last days, quiet ones included, ending with today."""
        today = self._database.today()
        dates = [today - datetime.timedelta(back) for back in reversed(range(days))]
        totals = self._totals("day", today, days)
        return {date: totals.get(date.isoformat(), Use()) for date in dates}

    def by_hour(self, days: int = 14) -> list[Use]:
        """The 24 hours of the day, each summed over the days that end with today."""
        totals = self._totals("hour", self._database.today(), days)
        return [totals.get(hour, Use()) for hour in range(24)]

    def _totals(self, column: str, until: datetime.date, days: int) -> dict[object, Use]:
        rows = self._database.rows(
            f"SELECT {column}, {_SUMS} FROM usage WHERE day > ? AND day <= ? GROUP BY {column}",
            ((until - datetime.timedelta(days)).isoformat(), until.isoformat()),
        )
        return {key: Use(*sums) for key, *sums in rows}

    def csv(self) -> str:
        """A row for each hour of use. Cells are dates and numbers only, so none is a formula."""
        lines = ["date,hour,visitors,games,wins,seconds"]
        for day, *counts in self._database.rows(
            f"SELECT day, hour, {_SUMS} FROM usage GROUP BY day, hour ORDER BY day, hour"
        ):
            with suppress(*GARBLED):
                cells = (datetime.date.fromisoformat(day), *map(round, counts))
                lines.append(",".join(map(str, cells)))
        return "\r\n".join([*lines, ""])

    def write_csv(self, path: Path) -> None:
        """Raises FileError if the file cannot be written."""
        write_text(path, self.csv())


def forget_oldest(sql: sqlite3.Connection) -> None:
    """Oldest by order of writing, which a jump of the clock cannot change."""
    sql.execute(
        "DELETE FROM usage WHERE rowid <= (SELECT max(rowid) FROM usage) - ?", (HOURS_KEPT,)
    )
