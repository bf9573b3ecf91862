"""What the Balance Lab's jobs answer with. No numpy here: the screen's process imports it."""

from dataclasses import dataclass, field

from game.engine.tally import Tally
from game.rules.commander import Commander


@dataclass(frozen=True, slots=True)
class Survey:
    """Best play at every level. Each level is in just one of the two mappings."""

    tallies: dict[int, Tally] = field(default_factory=dict)
    refusals: dict[int, str] = field(default_factory=dict)  # Why a level cannot be played.
    progress: float = 0.0  # From 0 to 1.


@dataclass(frozen=True, slots=True)
class Balance:
    """The best rules that a search has found so far."""

    rules: Commander
    tally: Tally  # Best play under them, at their own level.
    on_target: bool
    progress: float  # From 0 to 1.
