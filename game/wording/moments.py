"""`note_on`, by which a solitaire says more of a review's moment than its reason alone does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import singledispatch


@dataclass(frozen=True)
class Note:
    """Any of the words may be empty, and the reader then falls back on the moment's figures."""

    title: str  # The rule that was broken.
    wrong: str  # What was wrong with the move.
    better: str  # Why the other move is better.
    facts: Mapping[str, object] = field(default_factory=dict)  # For `review --json`.
    seen_after: bool = False  # Whether the board shows what was wrong once the move is made.


@singledispatch
def note_on(reason: object) -> Note:
    """Unless it is registered, a moment's reason is the engine's for the better move."""
    return Note("", "", str(reason))
