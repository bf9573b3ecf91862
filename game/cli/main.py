"""Reads the command line and turns errors into one-line messages and exit codes."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.cli.arguments import Parser, UsageError, add_data_dir, add_display
from game.cli.streams import prepare_streams
from game.core.errors import LongOddsError

# Each is a module of this package with `configure(parser)` and `run(args) -> exit code`.
COMMANDS = {
    "play": "go straight to a table",
    "deal": "print a deal",
    "verify": "play a replay file through the rules and print where it ends",
    "watch": "open replays in the theatre",
    "history": "list or export stored games",
    "export": "render a replay as MP4, GIF, WebP or PNG",
    "review": "grade each decision of a replay",
    "solve": "look at the hidden cards and say whether a game can be won",
    "simulate": "play many games and report the win rate",
    "engine": "answer hint requests, one JSON object a line",
    "kiosk": "run unattended on a touchscreen",
}
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def _parser(words: Sequence[str]) -> Parser:
    parser = Parser(prog="longodds", description="Long Odds. With no command, opens the menu.")
    parser.add_argument("--version", action="version", version=f"longodds {__version__}")
    add_display(parser)
    add_data_dir(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in words:  # Leaving the other commands unloaded keeps the launch quick.
            import_module(f"game.cli.{name}").configure(command)
            add_data_dir(command)
    return parser


def _size_spelled_out(words: Sequence[str]) -> list[str]:
    """Keep a bare `--windowed` from taking the command or file after it as its size."""
    return [
        "--windowed=default" if word == "--windowed" and not _looks_like_size(after) else word
        for word, after in zip(words, [*words[1:], ""], strict=False)
    ]


def _looks_like_size(word: str) -> bool:
    return word[:1].isdigit() and "." not in word


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    prepare_streams()
    words = _size_spelled_out(sys.argv[1:] if argv is None else argv)
    defaults = argparse.Namespace(windowed=None, mute=False, data_dir=None)
    try:
        args = _parser(words).parse_args(words, defaults)
        code: int = import_module(f"game.cli.{args.command or 'menu'}").run(args)
    except LongOddsError as error:
        print(f"longodds: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        print("longodds: interrupted", file=sys.stderr)
        return 130
    except OSError as error:
        if error.errno not in _READER_GONE:
            raise
        # The reader has gone, as with `| head`. Stop Python complaining when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code
