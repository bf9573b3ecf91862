"""Fits the Calculation engine's win chance to how it really fares, and cross-validates the fit."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import isfinite
from pathlib import Path
from statistics import fmean

import numpy as np

from game.engine.calculation.network import (
    CALIBRATIONS,
    NEUTRAL,
    calibration_name,
    calibration_terms,
    network_for,
)
from game.engine.pool import usable_cores
from game.engine.simulation import use_one_blas_thread
from game.engine.tally import Tally
from game.rules.calculation import EVERY_SIZE, Calculation
from tools.training.calibration_plot import Point, draw
from tools.training.calibration_samples import SLIPS, Sample, collect, fifth

VARIANTS = {calibration_name(rules): rules for rules in EVERY_SIZE}
Forecast = tuple[float, Sample]

_FOLDS = 5
# The weight of each position after a sample's first. It must not vary with their number, or lost
# games, which are short, would count for more.
_LATER = 0.005
_NEWTON_STEPS = 12
_PULL = 1.0  # Towards the neutral calibration, so that a small sample cannot run away.


def fit(samples: Sequence[Sample]) -> np.ndarray:
    """Logistic regression, by Newton's method."""
    cases = [
        (*calibration_terms(value, stock), sample.won, _LATER if later else 1)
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
    fits = json.loads(CALIBRATIONS.read_bytes())
    fits[calibration_name(rules)] = calibration.round(3).tolist()
    lines = ",\n".join(f'  "{name}": {weights}' for name, weights in fits.items())
    CALIBRATIONS.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def held_out(rules: Calculation, samples: Sequence[Sample]) -> Iterator[Forecast]:
    """Each sample with the chance that it gets from a fit to the other folds alone."""
    edges = [len(samples) * fold // _FOLDS for fold in range(_FOLDS + 1)]
    for start, end in pairwise(edges):
        network = replace(network_for(rules), calibration=fit([*samples[:start], *samples[end:]]))
        yield from ((network.chance(*sample.path[0]), sample) for sample in samples[start:end])


def points(forecasts: Iterable[Forecast]) -> list[Point]:
    """The mean chance given, and the games then won, in each fifth of the range."""
    fifths = defaultdict(list)
    for chance, sample in forecasts:
        fifths[fifth(chance)].append((chance, sample.won))
    return [
        Point(fmean(chance for chance, _ in cases), Tally(len(cases), sum(won for _, won in cases)))
        for _, cases in sorted(fifths.items())
    ]


def report(forecasts: Sequence[Forecast], plot: Path | None) -> None:
    overall = points(forecasts)
    by_player = {
        f"{name} play": points(each for each in forecasts if each[1].player == name)
        for name in SLIPS
    }
    by_rules = {
        name: points(each for each in forecasts if each[1].rules == rules)
        for name, rules in VARIANTS.items()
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
    parser = argparse.ArgumentParser(prog="python -m tools.training.calibrate", description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--games", type=int, default=360, help="doubled for the usual game")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--plot", type=Path, help="where to draw the result")
    options = parser.parse_args()
    use_one_blas_thread()
    forecasts: list[Forecast] = []
    for name in options.rules:
        rules = VARIANTS[name]
        # The usual game is seldom in doubt, so it takes more of it to cover the range.
        games = options.games * (2 if (rules.ranks, rules.piles) == (13, 4) else 1)
        samples = collect(rules, games, f"calibrate/{name}/{options.seed}", options.jobs)
        store(rules, fit(samples))
        forecasts += held_out(rules, samples)
    report(forecasts, options.plot)


if __name__ == "__main__":
    main()
