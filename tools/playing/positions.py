"""Games in the positions that pictures and tests need."""

from collections.abc import Callable
from itertools import count
from typing import Any

from game.core.deals import Deal
from game.core.record import Record
from game.core.rules import AnyRules, Status
from game.core.session import Session
from game.engine.advice import Verdict
from game.rules.calculation import DRAW, Calculation
from game.ui.boards.games import require_engine


def played(rules: AnyRules, status: Status) -> Session[Any]:
    """The first deal that the solver wins, or that a careless player loses."""
    for number in count(1):
        session: Session[Any] = Session(Record.dealt(rules, Deal(number)))
        if status is Status.WON:
            solution = require_engine(rules).solve(rules, session.state)
            for move in solution.moves if solution.verdict is Verdict.WINNABLE else ():
                session.play(move, 1500 * len(session.log))
        else:
            while moves := rules.legal_moves(session.view):
                session.play(moves[0], 1500 * len(session.log))
        if session.view.status is status:
            return session
    raise AssertionError


def until(session: Session[Any], wanted: Callable[[Any], object]) -> Record:
    """A game as it stood when its view was first as wanted."""
    return session.branch(next(step for step in session.line if wanted(step.view)))


def longest_pile() -> Record:
    """47 cards on one waste pile, and the last in hand."""
    session: Session[Any] = Session(Record.dealt(Calculation.build(), Deal(1)))
    for move in [DRAW, "d-w2"] * 47 + [DRAW]:
        session.play(move)
    return session.branch(session.step)
