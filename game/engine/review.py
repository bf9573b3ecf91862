"""Grades each decision against the best move from the same view, so luck is never a fault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import prod

from game.core.observation import Observation
from game.core.percent import percent
from game.core.record import Record
from game.core.rules import Status, V
from game.core.session import Session
from game.engine.advice import Advice
from game.engine.base import Engine


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least win chance that a move must give up to earn each grade.
THRESHOLDS = {Grade.BLUNDER: 0.2, Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.03, Grade.GOOD: 0.005}
FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_THROWN_AWAY = 0.1  # A fault that keeps less of the chance than this is a blunder at any odds.
_NEGLIGIBLE = 0.001  # Moves whose chances are all this close leave nothing to decide.


@dataclass(frozen=True, slots=True)
class Judgement:
    move: str
    grade: Grade
    chance: float  # After the move played.
    best_move: str
    best_chance: float
    reason: str  # Why the best move is best.

    @property
    def loss(self) -> float:
        return max(0.0, self.best_chance - self.chance)

    @property
    def is_fault(self) -> bool:
        return self.grade in FAULTS

    @property
    def kept(self) -> float:
        """The share of the best move's win chance that this move kept."""
        return 1 - self.loss / self.best_chance if self.loss else 1.0


@dataclass(frozen=True, slots=True)
class Review:
    """Positions count along the final line of play: position n is the one after n moves."""

    status: Status
    moves: tuple[str, ...]
    chances: tuple[float, ...]  # At each position, so one more than there are moves.
    decisions: dict[int, Judgement]  # By the position in which the move was made.
    luck: float  # The win chance that turning cards added, or took away.

    @property
    def choice(self) -> float:
        """The win chance that decisions gave up: never above zero."""
        return 0.0 - sum(judgement.loss for judgement in self.decisions.values())

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None if there was nothing to decide.

        Half is the mean share of the win chance that each decision kept and half is the share
        that all of them kept together, so that many easy moves cannot hide a fatal one.
        """
        shares = [judgement.kept for judgement in self.decisions.values()]
        return (sum(shares) / len(shares) + prod(shares)) / 2 if shares else None

    @property
    def turning_point(self) -> int | None:
        """The position before the costliest fault of the worst grade, if there was one."""
        faults = {
            position: (FAULTS.index(made.grade), made.loss)
            for position, made in self.decisions.items()
            if made.is_fault
        }
        return max(faults, key=faults.__getitem__, default=None)

    @property
    def summary(self) -> str:
        cost, luck = round(-100 * self.choice), round(100 * self.luck)
        choices = f"the choices cost {_points(cost)}"
        cards = f"the cards {'cost' if luck < 0 else 'added'} {_points(abs(luck))}"
        if self.status is Status.PLAYING:
            verdict = "Unfinished"
        elif self.status is Status.WON:
            verdict = "Well played" if self.turning_point is None else "Won despite a slip"
        elif self.turning_point is None or -luck > 2 * cost:
            verdict = "Bad luck" if self.turning_point is None else "Mostly bad luck"
        else:
            verdict = "Lost by choices" if cost > -2 * luck else "Part luck, part choices"
        start = percent(self.chances[0])
        return f"{verdict}: from a win chance of {start}, {choices} and {cards}."


def _points(number: int) -> str:
    return {0: "nothing", 1: "1 percentage point"}.get(number, f"{number} percentage points")


def grade_move(advice: Advice, move: str) -> Judgement | None:
    """Judge a move by the advice before it. None if it was forced, or no choice mattered."""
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


def review(engine: Engine[V], record: Record) -> Iterator[float | Review]:
    """Yield the share of the work done, again and again, and at last the whole review."""
    session: Session[V] = Session(record)
    advice = []
    for length in range(len(session.line)):
        advice.append(engine.advise(Observation.of(session, length)))
        yield len(advice) / len(session.line)
    yield _assemble(session, advice)


def _assemble(session: Session[V], advice: Sequence[Advice]) -> Review:
    moves, chances = session.moves, tuple(each.win_chance for each in advice)
    decisions = {}
    luck = 0.0
    for position, move in enumerate(moves):
        if judgement := grade_move(advice[position], move):
            decisions[position] = judgement
        before, after = session.line[position].view, session.line[position + 1].view
        if after.seen != before.seen:
            expected = advice[position].chances.get(move, chances[position])
            luck += chances[position + 1] - expected
    return Review(session.view.status, moves, chances, decisions, luck)
