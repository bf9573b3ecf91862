"""Self-play with one plan a game, and learning from it by temporal differences."""

from typing import NamedTuple

import numpy as np
from numba import njit

from game.solitaires.calculation.engine.fine_features import rank_masks
from game.solitaires.calculation.engine.plans import SLOTS, Layout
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
from tools.training.network import Weights, called, forward, kernel, learn

EVERY_SLOT = sum(1 << slot for slot in SLOTS)
LOST, WON = -99.0, 99.0
_LAMBDA = 0.6
_CLIMBS = 4
_REST, _LONGEST_REST = 3.0, 4  # In turns: for each unit of log-odds lost, and at most.
_EVERY_CHANGE = 99  # As a turn, it comes after every rest.
_SHOCK = 0.7  # A fall in log-odds after which every change is tried.
_CLOSE = 1.5


class Learner(NamedTuple):
    piles: int
    finely: bool  # Whether the network has the further features for three piles.
    slots_of: np.ndarray
    rank_at: np.ndarray
    rivals: np.ndarray  # For each slot, a mask of all four of its rank.
    weights: Weights
    scratch: np.ndarray = np.zeros(SCRATCH, np.int64)
    features: np.ndarray = np.zeros(MOST_FEATURES, np.int32)
    rests: np.ndarray = np.zeros((64, 4), np.int64)  # The turn until which a change is not tried.


def learner_for(layout: Layout, finely: bool, weights: Weights) -> Learner:
    slots_of, rank_at = np.array(layout.slots_of), np.array(layout.rank_at)
    return Learner(layout.piles, finely, slots_of, rank_at, rank_masks(layout), weights)


@kernel
def _describe(learner, plan, found):
    piles, finely, slots_of, _, rivals = learner[:5]
    return describe(plan, piles, finely, slots_of, rivals, learner.scratch, found)


@called
def value_of(learner, plan):
    count = _describe(learner, plan, learner.features)
    if count == DEADLOCK:
        return LOST
    if plan[OPEN] & (plan[OPEN] - 1) == 0:
        return WON
    return forward(learner.features, count, learner.weights)


@kernel
def _copy(target, plan):
    for pile in range(4):
        for card in range(pile * PILE_ROOM, pile * PILE_ROOM + plan[HEIGHTS + pile]):
            target[card] = plan[card]
    for index in range(HEIGHTS, PLAN_SIZE):
        target[index] = plan[index]


@called
def _replan(learner, plan, value, turn):
    """Give cards other slots, one change at a time, for as long as the value rises.

    A change that was much worse is left untried for a few turns, to save time.
    """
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
                    if learner.rests[old, foundation] > turn:
                        continue
                    if owner > card:
                        plan[owner] = old
                    elif open_slots >> new & 1:
                        plan[OPEN] ^= 1 << old | 1 << new
                    else:
                        continue
                    plan[card] = new
                    changed = value_of(learner, plan)
                    if changed > value:
                        value, owners[new], owners[old] = changed, card, owner
                    else:
                        plan[card], plan[OPEN] = old, open_slots
                        if turn < _EVERY_CHANGE:
                            rest = min(int(_REST * (value - changed)), _LONGEST_REST)
                            learner.rests[old, foundation] = turn + rest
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


@kernel
def _best_choice(learner, choices, values, count, turn, before, replans):
    """Values the choices and replans the best: more of them if it is dead, or has fallen far."""
    for choice in range(count):
        values[choice] = value_of(learner, choices[choice])
    best, done, tried = -1, 0, 0
    for _ in range(count):
        top = -1
        for choice in range(count):
            if not done >> choice & 1 and (top < 0 or values[choice] > values[top]):
                top = choice
        if not replans:
            return top
        if best >= 0 and values[best] > LOST:
            is_shock = values[best] < before - _SHOCK
            if not is_shock or tried > 1 or values[top] < values[best] - _CLOSE:
                break
        when = _EVERY_CHANGE if values[top] < before - _SHOCK else turn
        values[top] = _replan(learner, choices[top], values[top], when)
        done, tried = done | 1 << top, tried + 1
        if best < 0 or values[top] > values[best]:
            best = top
    return best


@njit(error_model="numpy")
def play(learner, decks, slips, replans, features, counts, targets):
    """Play each deck, and return the numbers of wins and of positions.

    Each position leaves its features, their count and the chance to learn in the last three arrays.
    Where `slips` holds a number from 0 to 1, that picks the choice, as a careless player would.
    """
    plan, choices = np.zeros(PLAN_SIZE, np.int64), np.zeros((16, PLAN_SIZE), np.int64)
    values, turns, wins, kept = np.zeros(len(choices)), decks.shape[1], 0, 0
    chances, slipped = np.zeros(turns), np.zeros(turns, np.bool_)
    for game in range(len(decks)):
        plan[:], plan[OPEN], learner.rests[:], value = 0, EVERY_SLOT, 0, 0.0
        for turn in range(turns):
            count = _list_choices(learner, plan, decks[game, turn], choices)
            best = _best_choice(learner, choices, values, count, turn, value, replans)
            chances[turn] = 1 / (1 + np.exp(-values[best]))
            if values[best] in (LOST, WON):
                wins += values[best] == WON
                break
            slip = int(slips[game, turn] * count)
            slipped[turn] = slips[game, turn] >= 0 and slip != best and values[slip] > LOST
            best = slip if slipped[turn] else best
            _copy(plan, choices[best])
            value = values[best]
            if replans and slipped[turn]:
                value = _replan(learner, plan, value, _EVERY_CHANGE)
            counts[kept + turn] = _describe(learner, plan, features[kept + turn])

        target = chances[turn]
        for past in range(turn - 1, -1, -1):
            targets[kept + past] = target
            # What follows a slip says nothing of the position before it.
            target = chances[past] + (0 if slipped[past] else _LAMBDA * (target - chances[past]))
        kept += turn
    return wins, kept


@njit(error_model="numpy")
def study(weights, features, counts, targets, order, step):
    """Learn from the positions in the given order."""
    for position in order:
        learn(features[position], counts[position], weights, targets[position], step)
