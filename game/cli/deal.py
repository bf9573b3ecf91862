"""`longodds deal`: the cards of a deal, in the order they are drawn."""

import argparse
import json

from game.cli.arguments import add_rules, read_deal, read_rules
from game.core.record import Record

_CARDS_A_LINE = 13


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument(
        "--deal", required=True, metavar="D", help="a number from 1 to 999999999, daily or pysol:N"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from game.cli.spoilers import about_to_show

    rules = read_rules(args)
    record = Record.dealt(rules, read_deal(args.deal, rules))
    about_to_show(args.data_dir, [record])
    deck = [str(card) for card in record.deck]
    if args.json:
        print(json.dumps({"deck": deck}))
    else:
        for start in range(0, len(deck), _CARDS_A_LINE):
            print(*deck[start : start + _CARDS_A_LINE])
    return 0
