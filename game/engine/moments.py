"""The moves that mattered in a game, and how it went for a player who follows its method."""

from dataclasses import dataclass

from game.engine.advice import Reason

MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Moment:
    """A move that mattered. The chances, after each of the two moves, are a method player's.

    In a game with no method they are best play's, and the reason is for the better move.
    """

    position: int  # The number of moves before it.
    move: str
    chance: float
    better_move: str
    better_chance: float
    fatal: bool  # After it, the game is proved lost.
    reason: Reason | None


@dataclass(frozen=True, slots=True)
class Retrial:
    """Another move at a moment. Its outcome is on the moment's own scale."""

    good: bool
    outcome: Moment


@dataclass(frozen=True, slots=True)
class MethodReview:
    chances: tuple[float, ...]  # At each position.
    loose: dict[int, float]  # By position: what a move surely cost a method player.
    moments: tuple[Moment, ...]  # At most three, in order of play.
