"""Grades each decision against the best move from the same view, so luck is never a fault."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from math import prod

from game.core.remarks import Remark
from game.core.rules import Status
from game.engine.advice import Advice
from game.engine.moments import Critique, Moment


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# A move must give up at least this much win chance to earn each grade.
THRESHOLDS = {Grade.BLUNDER: 0.2, Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.03, Grade.GOOD: 0.005}
FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_THROWN_AWAY = 0.1  # A fault that keeps less of the chance than this is a blunder at any odds.
_NEGLIGIBLE = 0.001  # Moves whose chances are all this close leave nothing to decide.
_WELL_PLAYED = 0.9  # Accuracy must reach this to earn praise.


class Upshot(Enum):
    UNFINISHED = auto()
    WELL_PLAYED = auto()
    WON = auto()
    WON_DESPITE_A_SLIP = auto()
    WON_DESPITE_SLIPS = auto()
    BAD_LUCK = auto()
    MOSTLY_BAD_LUCK = auto()
    LUCK_AND_CHOICES = auto()
    LOST_BY_CHOICES = auto()


@dataclass(frozen=True, slots=True)
class Summary:
    """These whole percentage points lead exactly from the rounded start to the rounded end."""

    upshot: Upshot
    start: float
    choice_points: int
    luck_points: int


@dataclass(frozen=True, slots=True)
class Judgement:
    move: str
    grade: Grade
    chance: float  # This is the chance after the move that was played.
    best_move: str
    best_chance: float
    reason: Remark  # This says why the best move is best.

    @property
    def loss(self) -> float:
        return max(0.0, self.best_chance - self.chance)

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS

    @property
    def kept(self) -> float:
        """This move kept this share of the best move's win chance."""
        return 1 - self.loss / self.best_chance if self.loss else 1.0


@dataclass(frozen=True, slots=True)
class Reviewing:
    share: float  # This share of the work is done.
    chances: tuple[float, ...]  # These are the critic's, once they are all known.


@dataclass(frozen=True, slots=True)
class Review:
    """Positions count along the final line of play: position n is the one after n moves."""

    status: Status
    moves: tuple[str, ...]
    chances: tuple[float, ...]  # There is one for each position, so one more than there are moves.
    decisions: dict[int, Judgement]  # Each is under the position in which the move was made.
    critique: Critique

    @property
    def choice(self) -> float:
        """Decisions gave up this much win chance, so it is never above zero.

        Good cards can hand back a chance that is then given up again, so the plain sum has no
        limit. It is held to what there was to lose: the start, or the fall from the peak.
        """
        start, peak, end = self.chances[0], max(self.chances), self.chances[-1]
        given_up = sum(judgement.loss for judgement in self.decisions.values())
        return 0.0 - min(given_up, max(start, peak - end))

    @property
    def luck(self) -> float:
        """The cards account for all the change in win chance that `choice` does not."""
        return self.chances[-1] - self.chances[0] - self.choice

    @property
    def accuracy(self) -> float | None:
        """It runs from 0 to 1, and is None if there was nothing to decide.

        Half is the mean share of the win chance that each decision kept and half is the share
        that all of them kept together, so that many easy moves cannot hide a fatal one.
        """
        shares = [judgement.kept for judgement in self.decisions.values()]
        return (sum(shares) / len(shares) + prod(shares)) / 2 if shares else None

    @property
    def turning_point(self) -> int | None:
        return next(iter(worst_first(self.decisions)), None)

    @property
    def moments(self) -> tuple[Moment, ...]:
        return self.critique.moments

    @property
    def summary(self) -> Summary:
        start, end = self.chances[0], self.chances[-1]
        cost = round(-100 * self.choice)
        luck = round(100 * end) - round(100 * start) + cost
        if self.status is Status.PLAYING:
            upshot = Upshot.UNFINISHED
        else:
            upshot = self._why_won() if self.status is Status.WON else self._why_lost(cost, luck)
        return Summary(upshot, start, -cost, luck)

    def _why_won(self) -> Upshot:
        if slips := sum(made.is_fault for made in self.decisions.values()):
            return Upshot.WON_DESPITE_A_SLIP if slips == 1 else Upshot.WON_DESPITE_SLIPS
        return Upshot.WELL_PLAYED if (self.accuracy or 0) >= _WELL_PLAYED else Upshot.WON

    def _why_lost(self, cost: int, luck: int) -> Upshot:
        # Small losses, none of them a fault, can still add up to a mistake.
        if self.turning_point is None and -self.choice < THRESHOLDS[Grade.MISTAKE]:
            return Upshot.BAD_LUCK
        if -luck > 2 * cost:
            return Upshot.MOSTLY_BAD_LUCK
        return Upshot.LOST_BY_CHOICES if cost > -2 * luck else Upshot.LUCK_AND_CHOICES


def worst_first(decisions: Mapping[int, Judgement]) -> list[int]:
    """List the positions before a fault, by the worst grade and then by the greatest cost."""
    faults = {at: (FAULTS.index(it.grade), it.loss) for at, it in decisions.items() if it.is_fault}
    return sorted(faults, key=faults.__getitem__, reverse=True)


def grade_move(advice: Advice, move: str) -> Judgement | None:
    """Judge a move by the advice before it, unless it was forced or no choice mattered."""
    chances = advice.chances
    if advice.move is None or move not in chances:
        return None
    if max(chances.values()) - min(chances.values()) < _NEGLIGIBLE:
        return None
    loss = chances[advice.move] - chances[move]
    grade = next((grade for grade, least in THRESHOLDS.items() if loss >= least), Grade.BEST)
    if grade in FAULTS and chances[move] < _THROWN_AWAY * chances[advice.move]:
        grade = Grade.BLUNDER
    return Judgement(move, grade, chances[move], advice.move, chances[advice.move], advice.reason)
