"""`longodds solve`: whether a game can be won by someone who sees every card."""

import argparse
import json
import textwrap

from game.cli.arguments import add_replay
from game.cli.record import read_to_show
from game.engine.advice import Solution, Verdict
from game.engine.engines import require_engine
from game.engine.jobs import solve

_VERDICTS = {
    Verdict.WINNABLE: "this position is winnable",
    Verdict.UNWINNABLE: "this position is unwinnable: every line loses",
    Verdict.UNKNOWN: "the verdict is unknown: the search ended with neither a win nor a proof",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_replay(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    record = read_to_show(args.file, args.data_dir)
    solution = solve(require_engine(record.rules), record)
    if args.json:
        print(json.dumps({"verdict": solution.verdict, "moves": solution.moves}))
    else:
        print(_in_words(solution))
    return 0


def _in_words(solution: Solution) -> str:
    if solution == Solution(Verdict.WINNABLE):
        return "This game is already won."
    # Wrapping must not split a move such as "swap 4C QH".
    moves = ", ".join(move.replace(" ", "_") for move in solution.moves)
    lines = [line.replace("_", " ") for line in textwrap.wrap(moves, 78, break_on_hyphens=False)]
    return "\n".join([f"Seeing the hidden cards, {_VERDICTS[solution.verdict]}.", *lines])
