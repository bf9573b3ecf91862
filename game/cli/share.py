"""`longodds share`: a replay as a code or a link."""

import argparse

from game.cli.arguments import add_replay
from game.cli.streams import complain
from game.storage.codes.writing import CodeError, read_site, write_link
from game.storage.replay_file import read_shared


def _site(text: str) -> str:
    try:
        return read_site(text)
    except CodeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def configure(parser: argparse.ArgumentParser) -> None:
    add_replay(parser)
    add = parser.add_argument
    add("--site", type=_site, metavar="URL", help="print a link to this copy of the web version")
    add("--challenge", action="store_true", help="for playing the deal, rather than watching it")


def run(args: argparse.Namespace) -> int:
    shared = read_shared(args.file, warn=complain)
    print(write_link(shared._replace(challenge=args.challenge), args.site or ""))
    return 0
