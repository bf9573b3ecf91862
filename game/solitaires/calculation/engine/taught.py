"""The method at a real table: the jobs that it reads into the piles, and its move with a reason."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.core.cards import Card
from game.solitaires.calculation.engine.method import AT_ONCE, EMPTY, Jobs, Table, distance
from game.solitaires.calculation.engine.plans import LANE, Plan, play_move
from game.solitaires.calculation.engine.proof import PlanSearch
from game.solitaires.calculation.rules import DRAW, Calculation, CalculationView


class Why(Enum):
    DRAW = auto()
    WAIT = auto()  # Draw, though a waste card fits a rung that is not its job.
    DUE = auto()
    FITS = auto()
    LOWER = auto()  # The drawn card fits two foundations.
    EMPTY = auto()
    NEAREST = auto()


@dataclass(frozen=True, slots=True)
class Taught:
    """The method's move. Rungs are numbered from 1, as on the table."""

    move: str
    why: Why
    jobs: Jobs  # Of every waste card, and of the drawn card if this move puts it down.
    changed: Sequence[tuple[Card, int]] = ()  # Marked cards that must change jobs, by pile.
    card: Card | None = None  # The one that moves or, with `Why.WAIT`, that does not.
    ladder: int = 0  # Its job.
    rung: int = 0
    near: int = 0  # The number of the pile that it is laid on.
    nearer_loops: bool = False  # There is a nearer number, but it makes a loop.

    @property
    def holds(self) -> tuple[Card, int] | None:
        """The drawn card and the ladder of its job, if the move lays it on a pile."""
        held = self.card if self.why in (Why.EMPTY, Why.NEAREST) else None
        return (held, self.ladder) if held else None


def table_for(rules: Calculation, view: CalculationView, marks: Jobs) -> Table | None:
    """A job for every waste card, with no loop and as few of the marks changed as is easily found.

    A card with no mark gets the job that the method would have given it on that pile. The result
    is None if the position is lost, or so tangled that a search finds no way out.
    """
    table = Table.bare(rules, view)
    marks = rules.standing_marks(view, marks)
    piles = {card: number for number, pile in enumerate(view.wastes) for card in pile}
    for card in (card for card in view.seen if card in piles):
        if not (laid := _laid(table, view, card, piles[card], marks)):
            return _searched(rules, view)
        table = laid
    return table


def _laid(table: Table, view: CalculationView, card: Card, pile: int, marks: Jobs) -> Table | None:
    """The table with one more card on a pile, even if an earlier card must change its job."""
    slots = table.layout.slots_of
    owners = {slots[other.rank][ladder]: other for other, ladder in marks.items()}

    def fits(before: Table) -> list[tuple[int, int, int]]:
        """For each job that makes no loop: the marks that it breaks, its distance, and its slot."""
        top = before.tops[pile]
        return [
            (
                0 if owners.get(slot) == card else (slot in owners) + (card in marks),
                distance(slot, top) * LANE - slot % LANE,
                slot,
            )
            for slot in before.free_jobs(card.rank)
            if not before.loops(slot, top)
        ]

    best = min(fits(table), default=None)
    if best is None or best[0]:
        kept = _broken(table.jobs(view), marks)
        for changed in table.changes():
            more = _broken(changed.jobs(view), marks) - kept
            for broken, far, slot in fits(changed):
                if best is None or broken + more < best[0]:
                    best, table = (broken + more, far, slot), changed
    if best is None:
        return None
    table.put(best[2], pile)
    return table


def _broken(jobs: Jobs, marks: Jobs) -> int:
    return sum(marks.get(card, ladder) != ladder for card, ladder in jobs.items())


def _searched(rules: Calculation, view: CalculationView) -> Table | None:
    table = Table.bare(rules, view)
    if not (plan := PlanSearch(table.layout).workable(Plan.any_for(rules, view))):
        return None
    for pile in range(rules.piles):
        for slot in plan.pile(pile):
            table.put(slot, pile)
    return table


def taught_move(rules: Calculation, view: CalculationView, marks: Jobs) -> Taught | None:
    """The method's move, given any marks or none. None if it has no move without a loop.

    Pass the last answer's `jobs` as the marks to follow the method through a game.
    """
    table, hand = table_for(rules, view, marks), view.hand
    if table and hand and table.due() is None and not table.nearest(hand.rank):
        table = table.way_out(hand.rank)
    if not (table and (taught := _move_at(rules, view, table))):
        return None
    changed = [
        (card, number)
        for number, pile in enumerate(view.wastes)
        for card in pile
        if marks.get(card, taught.jobs[card]) != taught.jobs[card]
    ]
    return replace(taught, changed=tuple(changed))


def _move_at(rules: Calculation, view: CalculationView, table: Table) -> Taught | None:
    jobs = table.jobs(view)

    def rung(card: Card) -> int:
        return rules.sequences[jobs[card]].index(card.rank) + 1

    def about(card: Card, move: str, why: Why) -> Taught:
        return Taught(move, why, jobs, (), card, jobs[card], rung(card))

    if (pile := table.due()) is not None:
        card = view.wastes[pile][-1]
        return about(card, play_move(pile, jobs[card]), Why.DUE)
    if not (hand := view.hand):
        if not view.stock:
            return None
        fitting = (cards[-1] for cards in view.wastes if cards and view.accepting(cards[-1]))
        waiting = next(fitting, None)
        return about(waiting, DRAW, Why.WAIT) if waiting else Taught(DRAW, Why.DRAW, jobs)
    option = table.options(hand.rank)[0]
    first, second, *_ = table.options(hand.rank, loops_too=True)
    jobs[hand] = option.ladder
    if option.pile == AT_ONCE:
        lower = second.pile == AT_ONCE and second.slot % LANE > option.slot % LANE
        return about(hand, option.move, Why.LOWER if lower else Why.FITS)
    top = table.tops[option.pile]
    return replace(
        about(hand, option.move, Why.EMPTY if top == EMPTY else Why.NEAREST),
        near=rules.ranks if top == EMPTY else rung(view.wastes[option.pile][-1]),
        nearer_loops=distance(first.slot, table.tops[first.pile]) < distance(option.slot, top),
    )
