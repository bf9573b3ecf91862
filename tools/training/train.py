"""Trains the Calculation engine's networks. Needs the train extra.

Run tools.training.calibrate afterwards, because the win chance is fitted to the weights.
"""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.cli.progress import progress_bar
from game.engine.calculation.features import ROWS
from game.engine.calculation.network import FOLDER, SCALE, weights_file
from game.engine.calculation.plans import SLOTS, layout_of
from game.rules.calculation import Calculation
from tools.training.games import Learner, train
from tools.training.network import HIDDEN, OUTPUT, fresh_weights

_BATCH = 500


class Stage(NamedTuple):
    preset: str
    piles: int
    games: int
    step: float  # Falls to nothing over the stage.
    replans: bool
    slips: float  # The most careless game slips on this share of its cards.


# Features name no ranks, so each stage starts from the weights of the one before. The easiest game
# is first because a beginner must win now and then to learn.
_FIRST_STEPS = Stage("aces", 4, 10_000, 0.03, False, 0.0)
COURSES = {
    3: (
        _FIRST_STEPS,
        Stage("classic", 3, 600_000, 0.04, False, 0.03),
        Stage("classic", 3, 220_000, 0.025, True, 0.05),
        Stage("aces", 3, 200_000, 0.04, False, 0.08),
        Stage("aces", 3, 120_000, 0.025, True, 0.08),
    ),
    4: (
        _FIRST_STEPS,
        Stage("classic", 4, 400_000, 0.05, False, 0.15),
        Stage("classic", 4, 80_000, 0.04, True, 0.25),
        Stage("aces", 4, 150_000, 0.05, False, 0.2),
        Stage("aces", 4, 100_000, 0.04, True, 0.3),
    ),
}


def run_stage(
    stage: Stage, rows: np.ndarray, dense: np.ndarray, wear: np.ndarray, random: np.random.Generator
) -> float:
    """Train in place, and return the share of games won."""
    layout = layout_of(Calculation.build(stage.preset, {"piles": stage.piles}))
    rank_at = np.array(layout.rank_at)
    learner = Learner(layout.piles, np.array(layout.slots_of), rank_at, rows, dense, wear)
    wins = 0
    with progress_bar(f"{stage.preset}, {stage.piles} piles", stage.games) as advance:
        for played in range(0, stage.games, _BATCH):
            games = min(_BATCH, stage.games - played)
            decks = random.permuted(np.tile(rank_at[list(SLOTS)], (games, 1)), axis=1)
            careless = random.random(decks.shape) < stage.slips * random.random((games, 1))
            slips = np.where(careless, random.random(decks.shape), -1.0)
            step = stage.step * (1 - played / stage.games)
            wins += train(learner, decks, slips, step, stage.replans)
            advance(games)
    return wins / stage.games


def save(path: Path, rows: np.ndarray, dense: np.ndarray) -> None:
    def whole(weights: np.ndarray) -> np.ndarray:
        return np.rint(weights * SCALE).astype(np.int16)

    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(
        path,
        rows=whole(rows),
        hidden=whole(dense[:OUTPUT]),
        output=whole(dense[OUTPUT, :HIDDEN]),
    )


def run_course(piles: int, seed: int, length: float, folder: Path) -> None:
    random = np.random.default_rng(seed)
    rows, dense = fresh_weights(seed)
    wear = np.zeros(ROWS, np.float32)
    for planned in COURSES[piles]:
        stage = planned._replace(games=max(1, round(planned.games * length)))
        won = run_stage(stage, rows, dense, wear, random)
        rules = Calculation.build(stage.preset, {"piles": stage.piles})
        if stage.replans:
            save(weights_file(rules, folder), rows, dense)
        print(f"{rules.caption}: won {won:.1%} of {stage.games:,} practice games", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.train", description=__doc__)
    parser.add_argument("--piles", type=int, nargs="+", choices=COURSES, default=list(COURSES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--length", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder for the weights")
    options = parser.parse_args()
    for piles in options.piles:
        run_course(piles, options.seed, options.length, options.out)


if __name__ == "__main__":
    main()
