"""Plans: which foundation place, or slot, each waste card is being kept for.

A slot is 16 × foundation + place, with places from 1 to 12, so a set of slots is a 64-bit mask.
The slots that no waste card has are open: they stand for the cards still to be placed.

A short deck takes the last places of each foundation, so it looks like a full game near its end.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.solitaires.calculation.rules import (
    FOUNDATION_SIZE,
    FOUNDATIONS,
    TARGETS,
    WASTES,
    Calculation,
    CalculationView,
    transfer,
)

LANE = 16  # The bits of a mask that belong to one foundation.
SLOT_BITS = 6
SLOT_MASK = (1 << SLOT_BITS) - 1
SLOTS = tuple(
    LANE * foundation + place
    for foundation in range(FOUNDATIONS)
    for place in range(1, FOUNDATION_SIZE)
)


def _lane_mates(slot: int) -> list[int]:
    return [mate for mate in SLOTS if slot in SLOTS and mate // LANE == slot // LANE]


# For each slot, itself with the earlier, or the later, slots of its foundation.
UP_TO = tuple(sum(1 << mate for mate in _lane_mates(slot) if mate <= slot) for slot in range(64))
ONWARDS = tuple(sum(1 << mate for mate in _lane_mates(slot) if mate >= slot) for slot in range(64))


class Layout(NamedTuple):
    """How one set of rules puts ranks into slots."""

    piles: int
    rank_at: tuple[int, ...]  # By slot.
    slots_of: tuple[tuple[int, ...], ...]  # By rank, then foundation. Starters have one too.
    unplayed: int  # At the deal.

    def slot(self, foundation: int, rung: int) -> int:
        """The slot of a foundation's rung, counting its starter as rung 0."""
        ranks = len(self.slots_of) - 1
        return LANE * foundation + FOUNDATION_SIZE - ranks + rung


@cache
def layout_of(rules: Calculation) -> Layout:
    below, above = (0,) * (FOUNDATION_SIZE - rules.ranks), (0,) * (LANE - FOUNDATION_SIZE)
    rank_at = tuple(rank for sequence in rules.sequences for rank in (*below, *sequence, *above))
    ranks = range(1, rules.ranks + 1)
    slots_of = [tuple(s for s, there in enumerate(rank_at) if there == rank) for rank in ranks]
    unplayed = sum(1 << slot for slot in SLOTS if slot % LANE > len(below))
    return Layout(rules.piles, rank_at, ((0,) * FOUNDATIONS, *slots_of), unplayed)


class Plan(NamedTuple):
    """A position with a slot for each waste card. A card in hand still has an open slot."""

    cells: tuple[int, ...]  # Pile × 64 + slot for each waste card: pile by pile, bottom first.
    open: int
    unplayed: int

    @classmethod
    def at_deal(cls, layout: Layout) -> "Plan":
        return cls((), layout.unplayed, layout.unplayed)

    @classmethod
    def any_for(cls, rules: Calculation, view: CalculationView) -> "Plan":
        """Some plan, most likely deadlocked, for the waste cards of a view."""
        layout = layout_of(rules)
        unplayed = sum(
            ONWARDS[layout.slot(n, len(pile))] for n, pile in enumerate(view.foundations)
        )
        plan = cls((), unplayed, unplayed)
        for pile, cards in enumerate(view.wastes):
            for rank, _ in cards:
                plan = plan.hold(pile, next(s for s in layout.slots_of[rank] if plan.open >> s & 1))
        return plan

    def end_of(self, pile: int) -> int:
        """The place in `cells` just above a pile's top card."""
        return bisect_left(self.cells, pile + 1 << SLOT_BITS)

    def pile(self, pile: int) -> list[int]:
        """The slots of one pile's cards, bottom first."""
        return [cell & SLOT_MASK for cell in self.cells if cell >> SLOT_BITS == pile]

    def next_slot(self, foundation: int) -> int:
        """The slot that a foundation fills next; its place is 13 once it is complete."""
        waiting = (self.unplayed >> LANE * foundation & (1 << LANE) - 1).bit_count()
        return LANE * foundation + FOUNDATION_SIZE - waiting

    def due(self) -> Iterator[tuple[int, int]]:
        """The (pile, foundation) of each top card whose slot is next."""
        start = 0
        while start < len(self.cells):
            pile = self.cells[start] >> SLOT_BITS
            start = self.end_of(pile)
            slot = self.cells[start - 1] & SLOT_MASK
            if self.unplayed & UP_TO[slot] == 1 << slot:
                yield pile, slot // LANE

    def hold(self, pile: int, slot: int) -> "Plan":
        """Lay a new card on a pile, kept for an open slot."""
        end = self.end_of(pile)
        cells = (*self.cells[:end], pile << SLOT_BITS | slot, *self.cells[end:])
        return Plan(cells, self.open ^ 1 << slot, self.unplayed)

    def play_new(self, foundation: int, slot: int) -> "Plan":
        """Play a new card. A waste card that was kept for its place gets the open `slot`."""
        filled = self.next_slot(foundation)
        cells = self.cells if slot == filled else _reslotted(self.cells, filled, slot)
        return Plan(cells, self.open ^ 1 << slot, self.unplayed ^ 1 << filled)

    def play_top(self, pile: int, foundation: int) -> "Plan":
        """Play a top card. If it was kept for another slot, the two slots change owners."""
        end = self.end_of(pile)
        slot = self.cells[end - 1] & SLOT_MASK
        filled = self.next_slot(foundation)
        cells = self.cells[: end - 1] + self.cells[end:]
        unplayed = self.unplayed ^ 1 << filled
        if self.open >> filled & 1:
            return Plan(cells, self.open ^ 1 << filled | 1 << slot, unplayed)
        return Plan(
            cells if slot == filled else _reslotted(cells, filled, slot), self.open, unplayed
        )


def play_move(pile: int, foundation: int) -> str:
    return transfer(WASTES[pile], TARGETS[foundation])


def _reslotted(cells: tuple[int, ...], old: int, new: int) -> tuple[int, ...]:
    return tuple(cell ^ old ^ new if cell & SLOT_MASK == old else cell for cell in cells)
