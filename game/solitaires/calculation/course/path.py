"""The path after the course: three games to master in turn, measured by recent unaided wins."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.rules import Status
from game.core.text import number, phrase, tr, trn
from game.solitaires.calculation.rules import Calculation
from game.storage.store import Store

RECENT = 10  # How many games a goal is measured over.
_REMEMBERED = 200  # How many games are read, which the menu does each time that it opens.


class Goal(NamedTuple):
    id: str  # That of the stage of the course which teaches its idea.
    name: str  # A `phrase`, like the idea.
    idea: str
    rules: Calculation
    wins: int  # Needed within any ten games in a row. The method alone wins more than this.


FULL = Goal(
    "full", phrase("Full game"), phrase("The nearest number"), Calculation(preset="aces"), 7
)
CLASSIC = Goal(
    "classic", phrase("Classic"), phrase("Keep a pile for kings"), Calculation(preset="classic"), 6
)
THREE_PILES = Goal(
    "three", phrase("Three piles"), phrase("Change jobs early"), FULL.rules.changed(piles=3), 3
)
PATH = (FULL, CLASSIC, THREE_PILES)


class Standing(NamedTuple):
    goal: Goal
    recent: Sequence[bool]  # Whether each of the last ten games was won, oldest first.
    reached: bool  # Any run of ten games counts, so a few later losses do not undo it.

    @property
    def share(self) -> float:
        return 1 if self.reached else sum(self.recent) / self.goal.wins

    @property
    def words(self) -> str:
        if self.reached:
            return tr(self.goal.idea)
        return tr(
            "{idea}. Aim for {wins} in ten.", idea=tr(self.goal.idea), wins=number(self.goal.wins)
        )

    @property
    def figure(self) -> str:
        return trn("{count} win", "{count} wins", sum(self.recent))

    @property
    def news(self) -> str:
        return tr(
            "{game}: {won} of {played} won. The aim is {wins} in ten.",
            won=number(sum(self.recent)),
            played=number(len(self.recent)),
            game=tr(self.goal.name),
            wins=number(self.goal.wins),
        )


def standing_at(goal: Goal, store: Store) -> Standing:
    games = [
        it.status is Status.WON for it in store.statistics.finished(goal.rules, False, _REMEMBERED)
    ][::-1]
    best = max((sum(games[start : start + RECENT]) for start in range(len(games))), default=0)
    return Standing(goal, games[-RECENT:], best >= goal.wins)


def standings(store: Store) -> list[Standing]:
    return [standing_at(goal, store) for goal in PATH]


def coming(path: Sequence[Standing]) -> Standing:
    """The one after the furthest goal that has been reached, or the last."""
    furthest = max((place for place, each in enumerate(path) if each.reached), default=-1)
    return path[min(furthest + 1, len(path) - 1)]
