"""What every game's engine answers with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.core.cards import Card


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
