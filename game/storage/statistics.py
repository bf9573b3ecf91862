"""Statistics and the player's streak, worked out from the stored games when they are asked for."""

import datetime
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, compress
from operator import itemgetter
from typing import Any, NamedTuple

from game.core.games import GAMES
from game.core.rules import AnyRules
from game.storage.games import GARBLED, NEWEST_FIRST, SUMMARY, Summary, summaries
from game.storage.journal.database import Database
from game.storage.journal.game_facts import stored_rules
from game.storage.journal.schema import LISTED
from game.storage.rules_data import rule_set


class Result(NamedTuple):
    at: int  # Results are in order of this.
    game_id: int
    won: bool
    score: int
    elapsed_ms: int


_WON, _SCORE, _ELAPSED = (
    itemgetter(Result._fields.index(name)) for name in ("won", "score", "elapsed_ms")
)


class Point(NamedTuple):
    """A run of consecutive games, as one point of a chart."""

    games: int  # Played so far, this run included.
    win_rate: float  # Of all games so far.
    recent_win_rate: float  # Of this run.


class Streak(NamedTuple):
    current: int
    best: int


class Figures:
    """What some results add up to. They are plain tuples, because there may be very many."""

    def __init__(self, results: Sequence[tuple[Any, ...]]) -> None:
        """The results have the fields of `Result`, and the oldest is first."""
        self._results = results
        self._wins = bytes(map(_WON, results))
        runs = self._wins.split(b"\0")
        self.played, self.won = len(results), self._wins.count(1)
        self.win_rate = self.won / self.played if results else None
        self.streak, self.best_streak = len(runs[-1]), max(map(len, runs))
        self.latest = Result(*results[-1]) if results else None

    @classmethod
    def pooled(cls, parts: Sequence["Figures"]) -> "Figures":
        if len(parts) == 1:
            return parts[0]
        return cls(sorted(chain.from_iterable(part._results for part in parts), key=itemgetter(0)))

    @cached_property
    def total_ms(self) -> int:
        return sum(map(_ELAPSED, self._results))

    @cached_property
    def best(self) -> Result | None:
        return Result(*max(self._results, key=_SCORE)) if self.played else None

    @cached_property
    def fastest(self) -> Result | None:
        wins = compress(self._results, self._wins)
        return Result(*min(wins, key=_ELAPSED)) if self.won else None

    def series(self, points: int = 40) -> list[Point]:
        """The whole history in at most this many points: one a game, while they fit."""
        points = min(points, self.played)
        series, wins = [], 0
        for number in range(points):
            start, end = number * self.played // points, (number + 1) * self.played // points
            won = self._wins.count(1, start, end)
            wins += won
            series.append(Point(end, wins / end, won / (end - start)))
        return series


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def by_rules(self, game: str, assisted: bool = False) -> list[tuple[AnyRules, Figures]]:
        """Figures for each rule set that has been played, in the order of the set-up screen."""
        found = self._database.listed(partial(_by_rules, game=game, assisted=assisted))
        return sorted(found, key=lambda pair: menu_order(pair[0]))

    def finished(
        self, rules: AnyRules, assisted: bool | None = None, limit: int | None = None
    ) -> list[Summary]:
        """The games under these rules that count, the newest first. None means either kind."""
        kinds = (False, True) if assisted is None else (assisted, assisted)
        query = (
            f"SELECT {SUMMARY} FROM games WHERE counts AND game = ? AND assisted IN (?, ?) "
            f"AND rule_set = ? ORDER BY {NEWEST_FIRST} LIMIT ?"
        )
        values = rules.game, *kinds, rule_set(rules), -1 if limit is None else limit
        return summaries(self._database.rows(query, values))

    def days_played(self) -> set[datetime.date]:
        """The days with a move, a puzzle or a lesson."""
        days = set()
        for (day,) in self._database.rows("SELECT DISTINCT day FROM days"):
            with suppress(*GARBLED):
                days.add(datetime.date.fromisoformat(day))
        return days

    def streak(self) -> Streak:
        """Days in a row with any play. Today breaks nothing until it is over."""
        run_ending: dict[int, int] = {}
        today = self._database.today().toordinal()
        for day in sorted(date.toordinal() for date in self.days_played()):
            run_ending[day] = run_ending.get(day - 1, 0) + 1
        current = run_ending.get(today) or run_ending.get(today - 1, 0)
        return Streak(current, max(run_ending.values(), default=0))

    def opening_table(self, game: str, assisted: bool) -> tuple[str, bool]:
        """The game and the kind asked for if they have figures, or else those of the last game."""
        counted = "SELECT game, assisted FROM games WHERE counts AND"
        rows = self._database.rows(
            f"{counted} game = ? AND assisted = ? LIMIT 1", (game, assisted)
        ) or self._database.rows(f"{counted} {LISTED} ORDER BY {NEWEST_FIRST} LIMIT 1")
        return (rows[0][0], bool(rows[0][1])) if rows and rows[0][0] in GAMES else (game, assisted)


def _by_rules(sql: sqlite3.Connection, game: str, assisted: bool) -> list[tuple[AnyRules, Figures]]:
    table = "FROM games INDEXED BY results WHERE counts AND game = ? AND assisted = ?"
    following = f"SELECT rule_set {table} AND rule_set > ? ORDER BY rule_set LIMIT 1"
    found, key = [], ""
    while row := sql.execute(following, (game, assisted, key)).fetchone():
        if not (isinstance(row[0], str) and row[0] > key):  # Only damage can do that.
            break
        (key,) = row
        results = sql.execute(
            "SELECT at, id, status = 'won', score + 0, elapsed_ms + 0 "
            f"{table} AND rule_set = ? ORDER BY at, first",
            (game, assisted, key),
        ).fetchall()
        with suppress(*GARBLED):
            # House rules go by their latest name.
            newest = sql.execute("SELECT rules FROM games WHERE id = ?", (results[-1][1],))
            found.append((stored_rules(newest.fetchone()[0]), Figures(results)))
    return found


def menu_order(rules: AnyRules) -> tuple[object, ...]:
    preset = list(GAMES[rules.game].presets).index(rules.preset)
    return rules.game, rules.is_house, preset, rules.name, rules.options[rules.difficulty]
