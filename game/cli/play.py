"""`longodds play`: straight to a table."""

import argparse

from game.cli.arguments import add_display, add_rules, read_deal, read_rules
from game.cli.menu import open_window
from game.core.daily import daily_rules
from game.ui import routes


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument("--deal", metavar="D", help="a number, daily, daily:2027-01-31, or pysol:N")
    add_display(parser)


def run(args: argparse.Namespace) -> int:
    rules, deal, day = (read_rules(args), None, None) if args.deal is None else read_deal(args)

    route: routes.Route
    if deal is None:
        route = routes.NewGame(rules, offer_lesson=False)
    elif day and rules == daily_rules(rules.game, day, rules.preset):
        route = routes.DailyDeal(rules, day)
    else:
        route = routes.ChosenDeal(rules, deal)
    open_window(args, lambda app: app.open(route))
    return 0
