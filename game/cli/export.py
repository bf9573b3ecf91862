"""`longodds export`: a replay as a video, an animation, a picture or subtitles."""

import argparse
from contextlib import closing
from pathlib import Path

from game.cli.arguments import UsageError, add_replay, window_size
from game.cli.progress import share_bar
from game.cli.record import read_to_show
from game.core.errors import quoted
from game.storage.settings import THEMES, Settings
from game.storage.showcase import credited
from game.storage.text import printable
from game.ui.film_order import SUFFIXES, USUAL_SIZE, Order, Pace

_SLOWEST, _FASTEST = 0.25, 16


def _speed(text: str) -> float:
    try:
        if _SLOWEST <= (speed := float(text.strip().rstrip("xX×"))) <= _FASTEST:
            return speed
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not from {_SLOWEST} to {_FASTEST}")


def _moves(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of moves")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add_replay(parser)
    add = parser.add_argument
    add(
        "out",
        type=Path,
        metavar="OUT",
        help="an .mp4, .gif or .webp; a .png of the last position; or a .vtt of the commentary",
    )
    add(
        "--size",
        type=window_size,
        default=USUAL_SIZE,
        metavar="WxH",
        help="1280x720 by default; up to 34 million pixels",
    )
    add("--highlights", action="store_true", help="only the moments that decided the game")
    add("--speed", type=_speed, default=1.0, help=f"from {_SLOWEST} to {_FASTEST}")
    add("--real-timing", action="store_true", help="keep the player's pace, less any long waits")
    add("--everything", action="store_true", help="show undos and hints too")
    add("--from", dest="first", type=_moves, default=0, metavar="N", help="start after N moves")
    add("--to", dest="last", type=_moves, metavar="N", help="stop after N moves")
    add("--theme", choices=THEMES, default=THEMES[0])


def run(args: argparse.Namespace) -> int:
    if args.out.suffix.lower() not in SUFFIXES:
        raise UsageError(f"{quoted(args.out.name)} must end in one of {', '.join(SUFFIXES)}")
    if args.last is not None and args.first > args.last:
        raise UsageError("--from must not be after --to")
    pace = Pace(args.speed, args.real_timing, args.everything)
    if args.highlights and (pace != Pace() or args.first or args.last is not None):
        raise UsageError(
            "--highlights chooses its own moves and pace, so it cannot go with "
            "--from, --to, --speed, --real-timing or --everything"
        )

    record = credited(args.file, read_to_show(args.file, args.data_dir))

    from game.hosts.desktop.film.export import export

    stretch, settings = (args.first, args.last), Settings(theme=args.theme)
    order = Order(record, args.out, args.size, pace, *stretch, settings, args.highlights)
    with closing(export(order)) as shares, share_bar("Exporting") as show:
        for share in shares:
            show(share)
    print(printable(args.out))
    return 0
