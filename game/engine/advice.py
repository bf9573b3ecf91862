"""What every game's engine answers with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.core.remarks import NOTHING, Remark

_LEAST_DOUBT = 1e-6  # No smaller chance survives rounding in the commands' JSON.


def estimate(chance: float) -> float:
    """Keep a sampled or learned chance off exactly 0 and 1, which are for what is proved."""
    return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


@dataclass(frozen=True, slots=True)
class Advice:
    """Advice judges one position from the visible cards alone."""

    move: str | None  # This is None once the game is over.
    win_chance: float  # This assumes best play. Like `chances`, it is 0 or 1 only if proved.
    reason: Remark = NOTHING
    proved_lost: bool = False  # No order of the unseen cards can win. This is never a guess.
    # Each is the chance after a legal move.
    chances: Mapping[str, float] = field(default_factory=dict)


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[str, ...] = ()
