"""`longodds simulate`: win rates with intervals, as a table, JSON or CSV."""

import argparse
import csv
import json
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import fields

from game.cli.arguments import UsageError, add_rules, option_flags, read_rules
from game.cli.progress import progress_bar
from game.cli.streams import complain
from game.core.errors import LongOddsError, RulesError, quoted
from game.core.games import find_game
from game.core.options import Number
from game.core.rules import AnyRules
from game.engine.engines import require_engine
from game.engine.pool import usable_cores
from game.engine.simulation import find_player, simulate, use_one_blas_thread
from game.engine.tally import Tally
from game.storage.text import printable

LEVEL = "level"
Results = Sequence[tuple[AnyRules, Tally]]


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = re.sub(r"(?<=[0-9])[,_](?=[0-9]{3})", "", text.strip())
        if re.fullmatch(r"[0-9]{1,20}", digits) and low <= int(digits) <= high:
            return int(digits)
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a whole number from {low} to {high:,}"
        )

    return read


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument(
        "--games",
        type=_whole_number(1, 10**12),
        required=True,
        metavar="N",
        help="games to play, for each level",
    )
    parser.add_argument(
        "--seed",
        type=_whole_number(0, 2**64 - 1),
        default=0,
        metavar="S",
        help="the same seed gives the same result (default: 0)",
    )
    parser.add_argument("--player", metavar="P", help="who plays, such as engine")
    parser.add_argument(
        "--jobs", type=_whole_number(1, 9999), metavar="J", help="processes (default: one a core)"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV")


def run(args: argparse.Namespace) -> int:
    use_one_blas_thread()
    try:
        rows = _rows(args)
        player = find_player(require_engine(rows[0]), rows[0], args.player)
    except RulesError as error:
        raise UsageError(str(error)) from None
    with progress_bar("Playing", args.games * len(rows)) as advance:
        jobs = args.jobs or usable_cores()
        tallies = simulate(rows, args.games, player, args.seed, jobs, advance)
    results = list(zip(rows, tallies, strict=True))
    if args.json:
        _print_json(results, player, args.seed)
    elif args.csv:
        _print_csv(results)
    else:
        _print_table(results, player, args.seed)
    return 0


def _rows(args: argparse.Namespace) -> list[AnyRules]:
    """Return the rules at each level that can be dealt, unless the flags or the game fix one."""
    kinds = {kind.name: kind for kind in find_game(args.game).rules.option_kinds}
    levels = kinds.get(LEVEL)
    if not isinstance(levels, Number) or LEVEL in option_flags(args):
        return [read_rules(args)]
    rows, refusals = [], {}
    for level in range(levels.low, levels.high + 1):
        try:
            rows.append(read_rules(args, level=level))
        except LongOddsError as error:
            refusals[level] = error
    if not rows:
        raise refusals[levels.low]
    for level, refusal in refusals.items():
        complain(f"leaving out level {level}: {refusal}")
    return rows


def _level(rules: AnyRules) -> dict[str, object]:
    return {name: value for name, value in rules.options.items() if name == LEVEL}


def _counts(rules: AnyRules, tally: Tally) -> dict[str, object]:
    return _level(rules) | {"games": tally.games, "wins": tally.wins, "win_rate": tally.win_rate}


def _series(tally: Tally) -> dict[str, Sequence[int]]:
    return {each.name: getattr(tally, each.name) for each in fields(tally) if each.metadata}


def _print_json(results: Results, player: str, seed: int) -> None:
    rules = results[0][0]
    report = {
        "game": rules.game,
        "rules": rules.preset,
        "options": {name: value for name, value in rules.options.items() if name != LEVEL},
        "player": player,
        "seed": seed,
        "results": [
            _counts(rules, tally) | {"interval": tally.interval} | _series(tally)
            for rules, tally in results
        ],
    }
    print(json.dumps(report))


def _print_csv(results: Results) -> None:
    lines = [
        _counts(rules, tally)
        | dict(zip(("low", "high"), tally.interval, strict=True))
        | {
            f"{name}_{n}": count
            for name, counts in _series(tally).items()
            for n, count in enumerate(counts, 1)
        }
        for rules, tally in results
    ]
    writer = csv.DictWriter(sys.stdout, list(lines[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(lines)


def _print_table(results: Results, player: str, seed: int) -> None:
    rules = results[0][0]
    difficulty = [] if _level(rules) else [rules.difficulty_label]
    title = f"{rules.title}: {printable(rules.name)}"
    print(", ".join([title, *difficulty, f"player {player}", f"seed {seed}"]))
    _print_columns(
        [
            _level(rules)
            | {
                "games": f"{tally.games:,}",
                "wins": f"{tally.wins:,}",
                "win rate": f"{tally.win_rate:.2%}",
                "95% interval": "{:.2%} to {:.2%}".format(*tally.interval),
            }
            for rules, tally in results
        ]
    )
    for series in (each for each in fields(results[0][1]) if each.metadata):
        print(f"\n{series.metadata['title']}")
        _print_columns([_level(rules) | _shares(tally, series.name) for rules, tally in results])


def _shares(tally: Tally, series: str) -> dict[str, str]:
    counts = enumerate(_series(tally)[series], 1)
    return {str(n): f"{count / tally.games:.1%}" for n, count in counts}


def _print_columns(lines: Sequence[dict[str, object]]) -> None:
    cells = [
        [heading.capitalize() for heading in lines[0]],
        *([str(cell) for cell in line.values()] for line in lines),
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))
