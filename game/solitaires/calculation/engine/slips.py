"""Which rule of the method a poor move broke. Needs no numpy."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.cards import Card
from game.solitaires.calculation.engine.loops import Loop, explain_loss, marked_loop
from game.solitaires.calculation.engine.method import Jobs, Table, distance
from game.solitaires.calculation.engine.taught import Taught, Why, taught_move
from game.solitaires.calculation.rules import HAND, TRANSFERS, Calculation, CalculationView


class Idea(StrEnum):
    PROMISED = "promised"  # The drawn card took the rung of a waste card.
    OTHER_JOB = "other-job"  # A waste card was played for a job not its own.
    DUE = "due"  # A waste card's job had come up.
    FITS = "fits"  # The drawn card belonged on a foundation, or on a lower rung.
    NEARER = "nearer"
    LOOP = "loop"  # Whatever the jobs.
    LOOP_OF_JOBS = "loop-of-jobs"  # Other jobs could still save the game.
    BEYOND = "beyond"  # The method would not have found the better move.


_RULE_OF = {
    Idea.PROMISED: 1,
    Idea.OTHER_JOB: 1,
    Idea.DUE: 2,
    Idea.FITS: 2,
    Idea.NEARER: 3,
    Idea.LOOP: 4,
    Idea.LOOP_OF_JOBS: 4,
}


@dataclass(frozen=True, slots=True)
class Slip:
    idea: Idea
    card: Card  # The card that the idea is about.
    ladder: int  # Its job.
    jobs: Jobs  # Before the move.
    taught: Taught | None  # The better move, if it is the method's.
    loop: Loop | None  # After the move. Unless that was fatal, other jobs have no loop.

    @property
    def rule(self) -> int | None:
        """The method's rule, from 1 to 4."""
        return _RULE_OF.get(self.idea)


def jobs_after(rules: Calculation, view: CalculationView, jobs: Jobs, move: str) -> Jobs:
    """A card that is held gets the nearest job for its pile, with no loop if that can be."""
    table = Table.of(rules, view, jobs)
    if table and view.hand:
        for loops_too in (False, True):
            for option in table.options(view.hand.rank, loops_too=loops_too):
                if option.move == move:
                    return {**jobs, view.hand: option.ladder}
    return jobs


def slip(rules: Calculation, view: CalculationView, jobs: Jobs, move: str, better: str) -> Slip:
    """Why `move`, which is no draw, was worse than `better`."""
    source, target = TRANSFERS[move]
    card, after = view.top(source), rules.after(view, move)
    assert card
    own = jobs_after(rules, view, jobs, move)
    proved = explain_loss(rules, after, own, card)
    loop = proved or marked_loop(rules, after, own)
    taught = taught_move(rules, view, jobs)
    taught = taught if taught and taught.move == better else None

    def found(idea: Idea, about: Card, given: Jobs = own) -> Slip:
        return Slip(idea, about, given.get(about, 0), jobs, taught, loop)

    if target.kind == "f" and source != HAND and jobs.get(card, target.number) != target.number:
        return found(Idea.OTHER_JOB, card)
    if target.kind == "f" and source == HAND:
        for other in (other for pile in view.wastes for other in pile):
            if (other.rank, jobs.get(other)) == (card.rank, target.number):
                return found(Idea.PROMISED, other)
    if taught and taught.card and taught.why is Why.DUE:
        return found(Idea.DUE, taught.card, taught.jobs)
    if loop and target.kind == "w":
        return found(Idea.LOOP if proved else Idea.LOOP_OF_JOBS, card)
    if taught and taught.card == card and taught.why in (Why.FITS, Why.LOWER):
        return found(Idea.FITS, card, taught.jobs)
    if taught and target.kind == "w" and _is_further(rules, view, jobs, move):
        return found(Idea.NEARER, card)
    return found(Idea.BEYOND, card)


def _is_further(rules: Calculation, view: CalculationView, jobs: Jobs, move: str) -> bool:
    """Whether rule 3 really rejects the move, rather than breaking a tie against it."""
    table = Table.of(rules, view, jobs)
    if not (table and view.hand):
        return False
    options = table.options(view.hand.rank)
    gaps = [distance(option.slot, table.tops[option.pile]) for option in options]
    return all(gap > gaps[0] for gap, it in zip(gaps, options, strict=True) if it.move == move)
