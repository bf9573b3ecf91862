"""Fits the Calculation engine's win chance to how it really fares, or checks it on fresh games."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from math import isfinite
from pathlib import Path
from statistics import fmean

import numpy as np

from game.engine.calculation.network import NEUTRAL, calibration_terms, network_for, weights_file
from game.engine.pool import usable_cores
from game.engine.simulation import use_one_blas_thread
from game.engine.tally import Tally
from game.rules.calculation import Calculation
from tools.calibrate_plot import Point, draw
from tools.calibrate_samples import SLIPS, Sample, collect, fifth

VARIANTS = {
    f"{preset}-{piles}": Calculation.build(preset, {"piles": piles})
    for piles in (4, 3)
    for preset in Calculation.presets
}
_NEWTON_STEPS = 30
_PULL = 1.0  # Towards the neutral calibration, so that a small sample cannot run away.


def fit(samples: Sequence[Sample]) -> np.ndarray:
    """Logistic regression. The positions that followed a sample together weigh as much as it."""
    cases = [
        (*calibration_terms(value, stock), sample.won, 1 / (len(sample.path) - 1) if later else 1)
        for sample in samples
        for later, (value, stock) in enumerate(sample.path)
        if isfinite(value)
    ]
    table = np.array(cases)
    terms, won, weight = table[:, :-2], table[:, -2], table[:, -1]
    fitted = NEUTRAL.copy()
    for _ in range(_NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-terms @ fitted))
        slope = terms.T @ (weight * (won - chance)) - _PULL * (fitted - NEUTRAL)
        curve = (terms.T * weight * chance * (1 - chance)) @ terms + _PULL * np.eye(len(fitted))
        fitted += np.linalg.solve(curve, slope)
    return fitted


def store(rules: Calculation, calibration: np.ndarray) -> None:
    with np.load(weights_file(rules)) as file:
        arrays = {**file, "calibration": calibration.round(3)}
    np.savez_compressed(weights_file(rules), **arrays)


def points(samples: Sequence[Sample]) -> list[Point]:
    """The mean chance given, and the games then won, in each fifth of the range."""
    fifths = defaultdict(list)
    for sample in samples:
        chance = network_for(sample.rules).chance(*sample.path[0])
        fifths[fifth(chance)].append((chance, sample.won))
    return [
        Point(fmean(chance for chance, _ in cases), Tally(len(cases), sum(won for _, won in cases)))
        for _, cases in sorted(fifths.items())
    ]


def report(samples: Sequence[Sample], plot: Path | None) -> None:
    overall = points(samples)
    by_player = {f"{name} play": points([s for s in samples if s.player == name]) for name in SLIPS}
    by_rules = {
        name: points([s for s in samples if s.rules == rules]) for name, rules in VARIANTS.items()
    }
    for name, series in {"all": overall, **by_player, **by_rules}.items():
        for said, tally in series:
            low, high = tally.interval
            print(
                f"{name:14} said {said:6.1%}, won {tally.win_rate:6.1%} "
                f"({low:.1%} to {high:.1%}) of {tally.games}"
            )
    if plot:
        draw({"All positions": overall, **by_player}, plot)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.calibrate", description=__doc__)
    parser.add_argument("action", choices=("fit", "check"))
    parser.add_argument("--rules", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--games", type=int, default=360, help="games to take positions from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--plot", type=Path, help="where check draws its picture")
    options = parser.parse_args()
    use_one_blas_thread()
    checked = []
    for name in options.rules:
        seed = f"{options.action}/{name}/{options.seed}"
        samples = collect(VARIANTS[name], options.games, seed, options.jobs)
        if options.action == "fit":
            calibration = fit(samples)
            store(VARIANTS[name], calibration)
            print(f"{name}: {calibration.round(3)} from {len(samples)} positions", flush=True)
        else:
            checked += samples
    if checked:
        report(checked, options.plot)


if __name__ == "__main__":
    main()
