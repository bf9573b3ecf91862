"""`longodds deal`: the cards of a deal, in the order they are drawn."""

import argparse
import json

from game.cli.arguments import add_rules, read_deal, read_rules

_CARDS_A_LINE = 13


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument(
        "--deal", required=True, metavar="D", help="a number from 1 to 999999999, daily or pysol:N"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    rules = read_rules(args)
    deal = read_deal(args.deal, rules)
    deck = [str(card) for card in rules.deck(deal)]
    if args.json:
        print(json.dumps({"deck": deck}))
    else:
        for start in range(0, len(deck), _CARDS_A_LINE):
            print(*deck[start : start + _CARDS_A_LINE])
    return 0
