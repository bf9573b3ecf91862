"""`longodds stats`: the player's streak, and their results under each set of rules."""

import argparse
import json

from game.cli.record import open_record
from game.core.games import GAMES
from game.core.rules import AnyRules
from game.solitaires.catalogue import SOLITAIRES
from game.storage.rules_data import rules_to_data
from game.storage.statistics import Figures

_ROW = "{:<11}  {:<32}  {:<8}  {:>6}  {:>6}  {:>6}  {:>11}  {:>10}"
_HEADINGS = ("Game", "Rules", "Kind", "Played", "Won", "Streak", "Best streak", "Best score")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    with open_record(args.data_dir) as store:
        totals: dict[str, object] = {"days_in_a_row": store.statistics.streak().current}
        for solitaire in SOLITAIRES:
            totals |= solitaire.figures(store)
        results = [
            (rules, assisted, _counts(figures))
            for game in GAMES
            for assisted in (False, True)
            for rules, figures in store.statistics.by_rules(game, assisted)
        ]
    if args.json:
        print(json.dumps(totals | {"results": [_as_data(*result) for result in results]}))
        return 0
    for name, value in totals.items():
        print(f"{name.replace('_', ' ').capitalize()}: {'none yet' if value is None else value}")
    print("\n" + _ROW.format(*_HEADINGS) if results else "No finished games yet.")
    for rules, assisted, counts in results:
        names = rules.title, f"{rules.name}, {rules.difficulty_label}"
        print(_ROW.format(*names, "assisted" if assisted else "clean", *counts.values()))
    return 0


def _counts(figures: Figures) -> dict[str, int]:
    return {
        "played": figures.played,
        "won": figures.won,
        "streak": figures.streak,
        "best_streak": figures.best_streak,
        "best_score": figures.best.score if figures.best else 0,
    }


def _as_data(rules: AnyRules, assisted: bool, counts: dict[str, int]) -> dict[str, object]:
    return {**rules_to_data(rules), "assisted": assisted, **counts}
