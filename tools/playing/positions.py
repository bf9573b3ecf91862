"""Games in the positions that pictures and tests need."""

import random
from collections.abc import Callable
from dataclasses import replace
from itertools import count, cycle
from typing import Any

from game.core.deals import Deal, random_deal
from game.core.record import REDO, UNDO, Entry, Record
from game.core.rules import AnyRules, Status
from game.core.session import Session
from game.engine.advice import Verdict
from game.engine.engines import require_engine
from game.solitaires.calculation.engine.marks import log_marks, marks_at
from game.solitaires.calculation.engine.taught import taught_move
from game.solitaires.calculation.rules import DRAW, Calculation
from game.storage.showcase import shipped_games
from game.story.story import Story
from game.story.tellers import tell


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


def wandering(
    rules: AnyRules, seed: int = 1, second_thoughts: float = 0, deal: Deal | None = None
) -> Record:
    """A game played at random to its end, at a ragged pace, with every card drawn by hand."""
    dice, ms = random.Random(seed), 0
    session = Session(Record.dealt(rules, deal or random_deal(dice)))
    while session.view.status is Status.PLAYING:
        moves = rules.legal_moves(session.view)
        ms += round(dice.lognormvariate(7.8, 1.2))
        session.play(dice.choice([m for m in moves if "-f" in m] or moves), ms)
        if dice.random() < second_thoughts:
            for action in ("hint", "undo", "redo"):
                session.play(action, ms)
    return session.record


def until(session: Session[Any], wanted: Callable[[Any], object]) -> Record:
    """A game as it stood when its view was first as wanted."""
    return session.branch(next(step for step in session.line if wanted(step.view)))


def longest_pile() -> Record:
    """47 cards on one waste pile, and the last in hand."""
    session: Session[Any] = Session(Record.dealt(Calculation.build(), Deal(1)))
    for move in [DRAW, "d-w2"] * 47 + [DRAW]:
        session.play(move)
    return session.branch(session.step)


def scattered(rules: Calculation, deal: int) -> Session[Any]:
    """A whole game by someone who plays what fits, and holds the rest on each pile in turn."""
    session: Session[Any] = Session(Record.dealt(rules, Deal(deal)))
    piles = cycle(range(1, rules.piles + 1))
    while moves := rules.legal_moves(session.view):
        session.play(f"d-w{next(piles)}" if moves[0] == "d-w1" else moves[0])
    return session


def marked(rules: Calculation, deal: int) -> Session[Any]:
    """A game by the method, with every held card marked, for as long as the method has a move."""
    session: Session[Any] = Session(Record.dealt(rules, Deal(deal)))
    while taught := taught_move(rules, session.view, marks_at(rules, session.step)):
        changes = {card: taught.jobs[card] for card, _ in taught.changed}
        if taught.card and taught.move.startswith("d-w"):
            changes[taught.card] = taught.ladder
        log_marks(session.mark, changes)
        session.play(taught.move)
    return session


def shipped_replays() -> dict[str, Record]:
    return {name: game.record for name, game in shipped_games().items()}


def story_of(record: Record) -> Story:
    return next(filter(None, tell(record)))


def padded(record: Record, length: int) -> Record:
    """The same game, with undos and redos after every move until its log is this long."""
    moves = Session(record).moves
    pairs = (length - len(moves)) // 2
    log: list[Entry] = []
    for number, move in enumerate(moves):
        log += [Entry(move), *[Entry(UNDO), Entry(REDO)] * ((pairs + number) // len(moves))]
    return replace(record, log=tuple(log))
