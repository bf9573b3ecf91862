"""`longodds deal`: the cards of a deal, in the order they are drawn."""

import argparse
import json

from game.cli.arguments import add_rules, read_deal
from game.cli.record import about_to_show
from game.core.record import Record
from game.storage.rules_data import rules_to_data

_CARDS_A_LINE = 13


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument(
        "--deal",
        required=True,
        metavar="D",
        help="a number from 1 to 999999999, daily, daily:2027-01-31 or pysol:N",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    rules, deal, _ = read_deal(args)
    record = Record.dealt(rules, deal)
    about_to_show(args.data_dir, [record])
    deck = [str(card) for card in record.deck]
    if args.json:
        print(json.dumps({"deck": deck, **rules_to_data(rules), "deal": deal.as_data}))
    else:
        for start in range(0, len(deck), _CARDS_A_LINE):
            print(*deck[start : start + _CARDS_A_LINE])
    return 0
