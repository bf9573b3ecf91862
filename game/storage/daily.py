"""The calendar of daily deals, and its streaks."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from game.core.rules import Status
from game.storage.database import Database
from game.storage.games import GARBLED


class Day(NamedTuple):
    """The best attempt at one day's deal: a win, else a finished game; clean before assisted."""

    game_id: int
    status: Status
    score: int
    assisted: bool


class Streak(NamedTuple):
    current: int
    best: int


class Daily:
    def __init__(self, database: Database) -> None:
        self._database = database

    def calendar(self, game: str) -> dict[datetime.date, Day]:
        """Every day whose deal has been tried."""
        rows = self._database.rows(
            "SELECT daily, id, status, score, assisted FROM games "
            "WHERE game = ? AND daily IS NOT NULL "
            "ORDER BY daily, status = 'won', status = 'lost', assisted DESC, score",
            (game,),
        )
        days = {}
        for day, game_id, status, score, assisted in rows:  # The best of each day comes last.
            with suppress(*GARBLED):
                attempt = Day(game_id, Status(status), score, bool(assisted))
                days[datetime.date.fromisoformat(day)] = attempt
        return days

    def streak(self, game: str, wins_only: bool = False) -> Streak:
        """Days in a row with the deal played to its end. Today breaks nothing until it is over."""
        counted = (Status.WON,) if wins_only else (Status.WON, Status.LOST)
        days = (day for day, best in self.calendar(game).items() if best.status in counted)
        return _streak((day.toordinal() for day in days), self._database.today().toordinal())


def _streak(days: Iterable[int], today: int) -> Streak:
    run_ending: dict[int, int] = {}
    for day in sorted(days):
        run_ending[day] = run_ending.get(day - 1, 0) + 1
    current = run_ending.get(today) or run_ending.get(today - 1, 0)
    return Streak(current, max(run_ending.values(), default=0))
