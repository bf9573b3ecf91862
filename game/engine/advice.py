"""What every game's engine answers with, and how the rest of the program finds that engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol

from game.core.cards import Card
from game.core.errors import RulesError
from game.core.observation import Observation
from game.core.rules import AnyRules, State


@dataclass(frozen=True, slots=True)
class Advice:
    """The verdict on one position, from the visible cards alone."""

    move: str | None  # None once the game is over.
    win_chance: float  # Under best play from here.
    reason: str = ""  # One or two short, true sentences for the player.
    proved_lost: bool = False  # No order of the unseen cards can win. Never a guess.
    chances: Mapping[str, float] = field(default_factory=dict)  # After each legal move.
    plan: Mapping[Card, int] = field(default_factory=dict)  # The foundation each card is kept for.


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[str, ...] = ()


class Advisor(Protocol):
    def advise(self, observation: Observation[Any]) -> Advice:
        """A function of the observation alone, however calls are ordered or cached."""


class Solver(Protocol):
    def solve(self, rules: Any, state: State[Any]) -> Solution:
        """Search with every card in sight, within a fixed budget of positions."""


def has_engine(rules: AnyRules) -> bool:
    """A solitaire needs no engine: without one it is simply played without hints."""
    return find_spec(f"game.engine.{rules.game}") is not None


def advisor_for(rules: AnyRules) -> Advisor:
    advisor: Advisor = _part(rules.game, "advisor")
    return advisor


def solver_for(rules: AnyRules) -> Solver:
    solver: Solver = _part(rules.game, "solver")
    return solver


@cache
def _part(game: str, name: str) -> Any:
    """An engine is the package `game.engine.<game>`, and each of its parts is a module."""
    if find_spec(f"game.engine.{game}") is None:
        raise RulesError(f"{game} has no engine")
    return import_module(f"game.engine.{game}.{name}")
