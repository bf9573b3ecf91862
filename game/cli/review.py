"""`longodds review`: a grade for each decision of a game."""

import argparse
import json
from collections.abc import Iterator

from game.cli.arguments import add_replay
from game.cli.progress import share_bar
from game.cli.record import read_to_show
from game.core.percent import percent
from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.engine.engines import require_engine
from game.engine.jobs import review
from game.engine.moments import Critique, Moment
from game.engine.review import Grade, Review
from game.story.tellers import teller_of
from game.wording.moments import note_on
from game.wording.review import summed_up

_DIGITS = 6


def configure(parser: argparse.ArgumentParser) -> None:
    add_replay(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    record = read_to_show(args.file, args.data_dir)
    result = _reviewed(record)
    title = str(teller_of(Session[View](record)).story(result.critique.chances).title)
    if args.json:
        print(json.dumps({"title": title, **_as_data(result)}))
    else:
        print(title, *_lines(result), sep="\n")
    return 0


def _reviewed(record: Record) -> Review:
    steps = review(require_engine(record.rules), record)
    with share_bar("Reviewing") as show:
        while not isinstance(step := next(steps), Review):
            show(step.share)
    return step


def _as_data(result: Review) -> dict[str, object]:
    accuracy, turning_point = result.accuracy, result.turning_point
    return {
        "status": result.status,
        "summary": summed_up(result.summary),
        "accuracy": None if accuracy is None else round(accuracy, _DIGITS),
        "turning_point": None if turning_point is None else turning_point + 1,
        "luck": round(result.luck, _DIGITS) + 0.0,  # Adding zero turns -0.0 into 0.0.
        "choice": round(result.choice, _DIGITS),
        "moves": result.moves,
        "win_chances": [round(chance, _DIGITS) for chance in result.chances],
        "decisions": [
            {
                "number": position + 1,
                "move": made.move,
                "grade": made.grade,
                "win_chance": round(made.chance, _DIGITS),
                "best_move": made.best_move,
                "best_win_chance": round(made.best_chance, _DIGITS),
                "reason": str(made.reason),
            }
            for position, made in result.decisions.items()
        ],
        **(_method_data(result.critique) if result.critique.by_method else {}),
    }


def _method_data(method: Critique) -> dict[str, object]:
    return {
        "method_chances": [round(chance, _DIGITS) for chance in method.chances],
        "loose_moves": [
            {"number": position + 1, "cost": round(cost, _DIGITS)}
            for position, cost in method.costs.items()
        ],
        "moments": [_moment_data(moment) for moment in method.moments],
    }


def _moment_data(moment: Moment) -> dict[str, object]:
    return {
        "number": moment.position + 1,
        "move": moment.move,
        "method_chance": round(moment.chance, _DIGITS),
        "better_move": moment.better_move,
        "better_method_chance": round(moment.better_chance, _DIGITS),
        "fatal": moment.fatal,
        **note_on(moment.reason).facts,
    }


def _moment_lines(moment: Moment) -> Iterator[str]:
    yield (
        f"  Move {moment.position + 1}: {moment.move} ({percent(moment.chance)}), "
        f"where {moment.better_move} was better ({percent(moment.better_chance)})."
    )
    note = note_on(moment.reason)
    yield from (f"    {line}" for line in (f"{note.title}. {note.wrong}", note.better) if line)


def _lines(result: Review) -> Iterator[str]:
    if result.accuracy is None:
        yield "There were no decisions to grade."
    else:
        width = max(len("Move"), *(len(made.move) for made in result.decisions.values()))
        yield f"No.  {'Move':{width}}  Grade       Chance  Better"
        for position, made in result.decisions.items():
            chance = percent(made.chance, 1)
            row = f"{position + 1:3}  {made.move:{width}}  {made.grade:10}  {chance:>6}"
            better = f"  {made.best_move} ({percent(made.best_chance, 1)})"
            yield row if made.grade is Grade.BEST else row + better
        yield f"\nAccuracy: {percent(result.accuracy)}"
    if result.turning_point is not None:
        made = result.decisions[result.turning_point]
        yield (
            f"Turning point: move {result.turning_point + 1}, where {made.best_move} was better "
            f"than {made.move}. {made.reason!s}"
        )
    if result.critique.by_method and result.moments:
        yield "The moments that mattered, with the chances of a player who follows the method:"
        for moment in result.moments:
            yield from _moment_lines(moment)
    yield summed_up(result.summary)
