"""What Commander's simulations answer with. The screen's process imports it, so no numpy."""

from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Self

from game.engine.tally import Tally
from game.solitaires.commander.rules import Commander


@dataclass(frozen=True)
class MarchTally(Tally):
    lost_at: tuple[int, ...] = field(
        default=(), metadata={"title": "Share of games lost at each encounter"}
    )

    def __add__(self, other: Self) -> Self:
        lost_at = tuple(map(sum, zip_longest(self.lost_at, other.lost_at, fillvalue=0)))
        return replace(super().__add__(other), lost_at=lost_at)


@dataclass(frozen=True, slots=True)
class Survey:
    """A survey tallies best play at every level that can be played."""

    tallies: dict[int, MarchTally] = field(default_factory=dict)
    progress: float = 0.0  # This runs from 0 to 1.


@dataclass(frozen=True, slots=True)
class Balance:
    """These are the best rules that a search has found so far."""

    rules: Commander
    tally: MarchTally  # This is of best play under them, at their own level.
    on_target: bool
    progress: float  # This runs from 0 to 1.
