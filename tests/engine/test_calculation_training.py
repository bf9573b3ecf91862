"""The trainer has its own fast copy of the features and the network, which must not drift."""

import random

import numpy as np
import pytest

from game.engine.calculation.batches import as_arrays, run_together
from game.engine.calculation.network import DEADLOCKED, SCALE, network_for
from game.engine.calculation.simulation import engine_game, new_game
from tests.engine.calculation_games import VARIANTS, random_plans, variant_name

pytest.importorskip("numba")

from tools.training import features


def trainer_value(network, plan):
    layout = network.layout
    array = np.zeros(features.PLAN_SIZE, np.int64)
    array[features.OPEN] = plan.open
    for number in range(layout.piles):
        pile, start = plan.pile(number), number * features.PILE_ROOM
        array[start : start + len(pile)] = pile
        array[features.HEIGHTS + number] = len(pile)
    scratch = np.zeros(features.SCRATCH, np.int64)
    found = np.zeros(features.MOST_FEATURES, np.int64)
    count = features.describe(array, layout.piles, np.array(layout.slots_of), scratch, found)
    if count == features.DEADLOCK:
        return DEADLOCKED
    rows = (network.rows[found[:count]] / SCALE).astype(np.float32)
    dense = np.vstack([network.hidden, np.resize(network.output, network.UNITS)])
    work = np.zeros((4, network.UNITS), np.float32)
    return network.forward(np.arange(count), count, rows, dense.astype(np.float32), work)


@pytest.mark.parametrize("rules", VARIANTS[::3], ids=variant_name)
def test_the_trainer_and_the_engine_value_plans_alike(rules):
    network, plans = network_for(rules), [plan for _, plan in random_plans(rules, 1)]

    def note(view, outlook):
        plans.extend(line.plan for line in outlook.lines)

    run_together(network, [engine_game(rules, new_game(rules, random.Random(2)), note)])
    plans = [plan for plan in plans if plan.open.bit_count() > 1]
    expected = [trainer_value(network, plan) for plan in plans]
    assert network.values(*as_arrays(plans)).tolist() == pytest.approx(expected, abs=1e-3)
