"""Self-play with one plan a game, learning by temporal differences after each game."""

from typing import NamedTuple

import numpy as np
from numba import njit

from game.engine.calculation.plans import EVERY_SLOT
from tools.training.features import (
    DEADLOCK,
    HEIGHTS,
    MOST_FEATURES,
    OPEN,
    OWNERS,
    PILE_ROOM,
    PLAN_SIZE,
    SCRATCH,
    UP_TO_MASKS,
    describe,
    waste_slots,
)
from tools.training.network import UNITS, forward, kernel, learn

_LOST, _WON = -99.0, 99.0
_LAMBDA = 0.6
_CLIMBS = 4


class Learner(NamedTuple):
    piles: int
    slots_of: np.ndarray
    rank_at: np.ndarray
    rows: np.ndarray
    dense: np.ndarray
    wear: np.ndarray
    scratch: np.ndarray = np.zeros(SCRATCH, np.int64)
    features: np.ndarray = np.zeros(MOST_FEATURES, np.int64)
    work: np.ndarray = np.zeros((4, UNITS), np.float32)


@kernel
def _value(learner, plan):
    count = describe(plan, learner.piles, learner.slots_of, learner.scratch, learner.features)
    if count == DEADLOCK:
        return _LOST
    if plan[OPEN] & (plan[OPEN] - 1) == 0:
        return _WON
    return forward(learner.features, count, learner.rows, learner.dense, learner.work)


@kernel
def _copy(target, plan):
    for pile in range(4):
        for card in range(pile * PILE_ROOM, pile * PILE_ROOM + plan[HEIGHTS + pile]):
            target[card] = plan[card]
    for index in range(HEIGHTS, PLAN_SIZE):
        target[index] = plan[index]


@kernel
def _replan(learner, plan, value):
    """Give cards other slots, one change at a time, for as long as the value rises."""
    owners = learner.scratch[OWNERS]
    for slot in range(len(owners)):
        owners[slot] = -1
    for pile in range(learner.piles):
        for card in range(pile * PILE_ROOM, pile * PILE_ROOM + plan[HEIGHTS + pile]):
            owners[plan[card]] = card
    for _ in range(_CLIMBS):
        value_before = value
        for pile in range(learner.piles):
            for card in range(pile * PILE_ROOM, pile * PILE_ROOM + plan[HEIGHTS + pile]):
                for foundation in range(4):
                    old, open_slots = plan[card], plan[OPEN]
                    new = learner.slots_of[learner.rank_at[old], foundation]
                    owner = owners[new]
                    if owner > card:
                        plan[owner] = old
                    elif open_slots >> new & 1:
                        plan[OPEN] ^= 1 << old | 1 << new
                    else:
                        continue
                    plan[card] = new
                    changed = _value(learner, plan)
                    if changed > value:
                        value, owners[new], owners[old] = changed, card, owner
                    else:
                        plan[card], plan[OPEN] = old, open_slots
                        if owner > card:
                            plan[owner] = new
        if value == value_before:
            break
    return value


@kernel
def _play_due_cards(plan):
    """Returns the slots still unplayed."""
    unplayed, before = plan[OPEN] | waste_slots(plan), -1
    while unplayed != before:
        before = unplayed
        for pile in range(4):
            if plan[HEIGHTS + pile]:
                slot = plan[pile * PILE_ROOM + plan[HEIGHTS + pile] - 1]
                if UP_TO_MASKS[slot] & unplayed == 1 << slot:
                    unplayed ^= 1 << slot
                    plan[HEIGHTS + pile] -= 1
    return unplayed


@kernel
def _list_choices(learner, plan, rank, choices):
    unplayed, count = _play_due_cards(plan), 0
    for foundation in range(4):
        slot = learner.slots_of[rank, foundation]
        if plan[OPEN] >> slot & 1:
            is_next = UP_TO_MASKS[slot] & unplayed == 1 << slot
            for pile in range(1 if is_next else learner.piles):
                _copy(choices[count], plan)
                choices[count, OPEN] ^= 1 << slot
                if not is_next:
                    choices[count, pile * PILE_ROOM + plan[HEIGHTS + pile]] = slot
                    choices[count, HEIGHTS + pile] += 1
                count += 1
    return count


@njit(error_model="numpy")
def train(learner, decks, slips, step, replans):
    """Play each deck, learn from it, and return the number of wins.

    Where `slips` holds a number from 0 to 1, that picks the choice, as a careless player would.
    """
    plan, choices = np.zeros(PLAN_SIZE, np.int64), np.zeros((16, PLAN_SIZE), np.int64)
    values, turns, wins = np.zeros(len(choices)), decks.shape[1], 0
    features, counts = np.zeros((turns, MOST_FEATURES), np.int64), np.zeros(turns, np.int64)
    chances, slipped = np.zeros(turns), np.zeros(turns, np.bool_)
    for game in range(len(decks)):
        plan[:], plan[OPEN] = 0, EVERY_SLOT
        for turn in range(turns):
            count = _list_choices(learner, plan, decks[game, turn], choices)
            for choice in range(count):
                values[choice] = _value(learner, choices[choice])
            best = values[:count].argmax()
            if replans and values[best] > _LOST:
                values[best] = _replan(learner, choices[best], values[best])
            elif replans:
                for choice in range(count):
                    values[choice] = _replan(learner, choices[choice], _LOST)
                best = values[:count].argmax()
            chances[turn] = 1 / (1 + np.exp(-values[best]))
            if values[best] in (_LOST, _WON):
                wins += values[best] == _WON
                break
            slip = int(slips[game, turn] * count)
            slipped[turn] = slips[game, turn] >= 0 and slip != best and values[slip] > _LOST
            _copy(plan, choices[slip if slipped[turn] else best])
            if replans and slipped[turn]:
                _replan(learner, plan, values[slip])
            counts[turn] = describe(
                plan, learner.piles, learner.slots_of, learner.scratch, features[turn]
            )

        target = chances[turn]
        for past in range(turn - 1, -1, -1):
            rows, dense, work, wear = learner.rows, learner.dense, learner.work, learner.wear
            learn(features[past], counts[past], rows, dense, work, wear, target, step)
            # What follows a slip says nothing of the position before it.
            target = chances[past] + (0 if slipped[past] else _LAMBDA * (target - chances[past]))
    return wins
