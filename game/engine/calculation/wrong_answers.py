"""What a wrong answer to a puzzle leads to."""

from dataclasses import dataclass

from game.core.observation import Observation
from game.core.session import Session
from game.engine.calculation.engine import CalculationEngine
from game.engine.calculation.loops import Loss, explain_loss
from game.engine.calculation.puzzles import Puzzle
from game.rules.calculation import CalculationView


@dataclass(frozen=True, slots=True)
class Cost:
    """Win chances under best play."""

    chance: float
    best_chance: float


def what_fails(puzzle: Puzzle, move: str) -> Loss | Cost:
    """The loops that the move makes or, if it is not proved to lose, what it gives up."""
    session: Session[CalculationView] = Session(puzzle.record)
    if loss := explain_loss(puzzle.rules, puzzle.rules.after(session.view, move), {}):
        return loss
    advice = CalculationEngine().advise(Observation.of(session))
    return Cost(advice.chances[move], advice.win_chance)
