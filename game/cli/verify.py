"""`longodds verify`: where a replay ends when it is played through the rules."""

import argparse
import json

from game.cli.arguments import add_replay
from game.cli.streams import complain
from game.core.rules import View
from game.core.session import Session
from game.storage.replay_file import read_replay


def configure(parser: argparse.ArgumentParser) -> None:
    add_replay(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    session: Session[View] = Session(read_replay(args.file, warn=complain))
    rules, view = session.rules, session.view
    facts = {
        "game": rules.game,
        "rules": rules.preset,
        "status": view.status,
        "score": view.score,
        **rules.report(view),
        "moves": len(session.moves),
        "assisted": session.assisted,
    }
    if args.json:
        print(json.dumps(facts | {"options": rules.options}))
    else:
        facts["rules"] = f"{rules.name}, {rules.difficulty_label}"
        for name, value in facts.items():
            print(f"{name:<11}{_in_words(value)}")
    return 0


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(value) if isinstance(value, list) else str(value)
