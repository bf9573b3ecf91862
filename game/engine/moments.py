"""The moves that mattered in a game, on the scale of a person who plays as it is taught."""

from dataclasses import dataclass

MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Moment:
    """A move that mattered is set beside a better one. The chances are those after each."""

    position: int  # This many moves came before it.
    move: str
    chance: float
    better_move: str
    better_chance: float
    fatal: bool  # After it, the game is proved lost.
    reason: object  # `wording.moments.note_on` puts it into words.


@dataclass(frozen=True, slots=True)
class Retrial:
    """This judges another move at a moment, on the moment's own scale."""

    good: bool
    outcome: Moment


@dataclass(frozen=True, slots=True)
class Critique:
    chances: tuple[float, ...]  # There is one for each position.
    costs: dict[int, float]  # A poor move at each position surely cost that person this much.
    moments: tuple[Moment, ...]  # There are at most three, in order of play.
    by_method: bool = False  # The chances are samples of a method's play, and not of best play.
