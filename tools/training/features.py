"""The engine's features in numba, one plan at a time. A test holds the two versions equal.

A plan here is one array: the slots of each pile, then the piles' heights, then the open slots.
"""

import numpy as np
from numba import types
from numba.extending import intrinsic

from game.engine.calculation import features as f
from game.engine.calculation.plans import ONWARDS, UP_TO
from tools.training.network import kernel

PILE_ROOM = 48
HEIGHTS = 4 * PILE_ROOM
OPEN = HEIGHTS + 4
PLAN_SIZE = OPEN + 1
MOST_FEATURES = 80
SCRATCH = (8, 64)
DEADLOCK = -1

UP_TO_MASKS, _ONWARDS_MASKS = np.array(UP_TO), np.array(ONWARDS)
_LEFT, _BY_PILE, _BY_FOUNDATION, _TOP_WAITS, _CELLS, _WAITS, _WAITS_ABOVE, OWNERS = range(8)


@intrinsic
def _count(typing, mask):
    return types.int64(types.int64), lambda context, builder, _, args: builder.ctpop(args[0])


@kernel
def waste_slots(plan):
    slots = 0
    for pile in range(4):
        for card in range(plan[HEIGHTS + pile]):
            slots |= 1 << plan[pile * PILE_ROOM + card]
    return slots


@kernel
def _put_in_order(plan, scratch):
    """List the cards in an order of play, with the open slots each waits for. Returns how many."""
    for place in range(4):
        scratch[_LEFT, place] = plan[HEIGHTS + place]
        scratch[_BY_PILE, place] = scratch[_BY_FOUNDATION, place] = 0
    waiting, listed = waste_slots(plan), 0
    while waiting:
        listed_before = listed
        for pile in range(4):
            while scratch[_LEFT, pile]:
                slot = plan[pile * PILE_ROOM + scratch[_LEFT, pile] - 1]
                if UP_TO_MASKS[slot] & waiting != 1 << slot:
                    break
                waiting ^= 1 << slot
                scratch[_LEFT, pile] -= 1
                above = scratch[_BY_PILE, pile]
                before = above | scratch[_BY_FOUNDATION, slot >> 4] | UP_TO_MASKS[slot]
                scratch[_BY_PILE, pile] = scratch[_BY_FOUNDATION, slot >> 4] = before
                scratch[_CELLS, listed] = pile << 6 | slot
                scratch[_WAITS, listed] = _count(before & plan[OPEN])
                scratch[_WAITS_ABOVE, listed] = _count(above & plan[OPEN])
                listed += 1
        if listed == listed_before:
            return DEADLOCK
    return listed


@kernel
def _in_lane(mask, foundation):
    return mask >> 16 * foundation & 0xFFFF


@kernel
def describe(plan, piles, slots_of, scratch, found):
    """Write the plan's features to `found` and return their number, or DEADLOCK."""
    cards = _put_in_order(plan, scratch)
    if cards == DEADLOCK:
        return DEADLOCK
    open_slots, stock, size = plan[OPEN], _count(plan[OPEN]), 0
    for place in range(4):
        scratch[_BY_PILE, place] = 0 if place < piles else open_slots
        scratch[_BY_FOUNDATION, place] = scratch[_TOP_WAITS, place] = 0
    held_up = 0
    for card in range(cards - 1, -1, -1):
        waits, pile, slot = scratch[_WAITS, card], *divmod(scratch[_CELLS, card], 64)
        if waits:
            after = scratch[_BY_PILE, pile] | scratch[_BY_FOUNDATION, slot >> 4]
            after |= _ONWARDS_MASKS[slot] & open_slots
            scratch[_BY_PILE, pile] = scratch[_BY_FOUNDATION, slot >> 4] = after
            scratch[_TOP_WAITS, pile] = waits
            held_up |= after
            if waits > scratch[_WAITS_ABOVE, card]:
                kind = (stock >> 2) * f.HALVES + (_count(after) + 1 >> 1)
                found[size] = f.CARD + kind * f.CARD_WAITS + min(waits, f.CARD_WAITS - 1)
                size += 1

    blocked = scratch[_BY_PILE, 0], scratch[_BY_PILE, 1], scratch[_BY_PILE, 2], scratch[_BY_PILE, 3]
    for pile in range(piles):
        mask, spread = scratch[_BY_PILE, pile], 0
        for foundation in range(4):
            spread = spread * f.COUNTS + _count(_in_lane(mask, foundation))
        kind = (stock >> 1) * f.HALVES + (_count(mask) + 1 >> 1)
        found[size] = (
            f.PILE + kind * f.PILE_WAITS + min(scratch[_TOP_WAITS, pile], f.PILE_WAITS - 1)
        )
        found[size + 1] = f.PILE_SPREAD + f.COUNT_SETS[spread]
        size += 2
    for foundation in range(4):
        room = 0
        for pile in range(4):
            room = room * f.COUNTS + _count(_in_lane(open_slots & ~blocked[pile], foundation))
        queue = _count(_in_lane(open_slots, foundation))
        found[size] = f.FOUNDATION + f.SETS_BELOW[queue] + f.COUNT_SETS[room]
        size += 1

    stranded = 0
    for rank in range(1, 14):
        codes = 0
        for foundation in range(4):
            slot = slots_of[rank, foundation]
            code = np.int64(f.QUEUE_CODES[_in_lane(open_slots, foundation), slot & 15])
            accepting = 0
            for pile in range(4):
                accepting += (open_slots & ~blocked[pile]) >> slot & 1
            is_playable = (code == f.ORDINARY) & (held_up >> slot & 1 == 0)
            codes = codes * f.CODES + (f.PLAYABLE if is_playable else code + min(accepting, 3))
        found[size] = f.RANK + f.CODE_SETS[codes]
        stranded += f.STRANDED_CARDS[f.CODE_SETS[codes]]
        size += codes > 0

    refused = _count(blocked[0] & blocked[1] & blocked[2] & blocked[3])
    found[size] = f.STOCK + stock
    found[size + 1] = f.STRANDED + stock * f.MOST_STRANDED + min(stranded, f.MOST_STRANDED - 1)
    found[size + 2] = f.REFUSED + stock * f.MOST_REFUSED + min(refused, f.MOST_REFUSED - 1)
    return size + 3
