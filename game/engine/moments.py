"""A game as it went for a player who follows its method, where there is one to teach."""

from dataclasses import dataclass

from game.engine.advice import Reason


@dataclass(frozen=True, slots=True)
class Moment:
    """A move that mattered. The chances are a method player's, after each of the two moves."""

    position: int  # The number of moves before it.
    move: str
    chance: float
    better_move: str
    better_chance: float
    fatal: bool  # After it, the game is proved lost.
    reason: Reason


@dataclass(frozen=True, slots=True)
class MethodReview:
    chances: tuple[float, ...]  # At each position.
    loose: dict[int, float]  # By position: what a move surely cost a method player.
    moments: tuple[Moment, ...]  # At most three, in order of play.
