"""`longodds play`: straight to a table."""

import argparse

from game.cli.arguments import add_display, add_rules, read_deal, read_rules
from game.ui.scenes import routes


def configure(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument("--deal", metavar="D", help="a number, daily, or pysol:N")
    add_display(parser)


def run(args: argparse.Namespace) -> int:
    rules = read_rules(args)
    deal = None if args.deal is None else read_deal(args.deal, rules)

    from game.hosts.desktop.launch import launch
    from game.ui.app import App

    def begin(app: App) -> None:
        app.home()
        if deal is None:
            app.open(routes.NewGame(rules, offer_lesson=False))
        elif args.deal.strip().lower() == "daily":
            app.open(routes.DailyDeal(rules, app.store.today()))
        else:
            app.open(routes.ChosenDeal(rules, deal))

    launch(begin, args.windowed, args.mute, args.data_dir)
    return 0
