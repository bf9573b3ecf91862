"""What the kiosk knows of one visitor, beside their settings. It is all forgotten afterwards."""

from dataclasses import dataclass, field

from game.storage.kiosk.config import KioskConfig

# Each time that more is asked for: how many times the usual waits, and the least idle minutes.
_LONGER = ((4, 3), (10, 10))


@dataclass
class Visit:
    config: KioskConfig
    game: str  # The one that the first screen offers.
    lowered: bool
    played: set[str] = field(default_factory=set)  # Games.
    extensions: int = 0

    @property
    def idle_seconds(self) -> int:
        if not self.extensions:
            return self.config.idle_seconds
        times, least = _LONGER[self.extensions - 1]
        return 60 * max(least, -(-self.config.idle_seconds * times // 60))

    @property
    def countdown_seconds(self) -> int:
        times = _LONGER[self.extensions - 1][0] if self.extensions else 1
        return self.config.countdown_seconds * times

    def lengthen_waits(self) -> None:
        """Only so far, or a table that was left would never be cleared."""
        self.extensions = min(self.extensions + 1, len(_LONGER))
