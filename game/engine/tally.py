"""A count of simulated games. It needs no numpy, so the screen's process can hold one."""

from dataclasses import dataclass, replace
from math import sqrt
from typing import Self

_Z_95 = 1.959963984540054


@dataclass(frozen=True)
class Tally:
    """`simulate` prints any series of counts that a subclass adds, under its field's `title`."""

    games: int = 0
    wins: int = 0

    def __add__(self, other: Self) -> Self:
        return replace(self, games=self.games + other.games, wins=self.wins + other.wins)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """This is the 95% Wilson score interval, which stays honest at rates near 0 and 1."""
        losses, z_squared = self.games - self.wins, _Z_95**2
        centre = self.wins + z_squared / 2
        reach = _Z_95 * sqrt(self.win_rate * losses + z_squared / 4)
        # The ends are set outright because rounding would leave them a hair off.
        low = (centre - reach) / (self.games + z_squared) if self.wins else 0.0
        high = (centre + reach) / (self.games + z_squared) if losses else 1.0
        return low, high
