"""`longodds export`: a replay as a video, an animation or a picture."""

import argparse
from contextlib import closing
from pathlib import Path

from game.cli.arguments import UsageError, window_size
from game.cli.progress import progress_bar
from game.cli.streams import complain
from game.core.errors import quoted
from game.storage.settings import THEMES, Settings
from game.ui.film_order import SUFFIXES, USUAL_SIZE, Order, Pace

_PROGRESS_STEPS = 1000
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
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a replay file, a code or a link")
    add(
        "out",
        type=Path,
        metavar="OUT",
        help="an .mp4, .gif or .webp; or a .png of the last position",
    )
    add(
        "--size",
        type=window_size,
        default=USUAL_SIZE,
        metavar="WxH",
        help="1280x720 by default; up to 34 million pixels",
    )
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

    from game.cli.spoilers import about_to_show
    from game.storage.replay_file import read_replay
    from game.storage.text import printable

    record = read_replay(args.file, warn=complain)
    about_to_show(args.data_dir, [record])

    from game.hosts.desktop.film.export import export

    pace = Pace(args.speed, args.real_timing, args.everything)
    order = Order(
        record, args.out, args.size, pace, args.first, args.last, Settings(theme=args.theme)
    )
    with closing(export(order)) as shares, progress_bar("Exporting", _PROGRESS_STEPS) as advance:
        shown = 0
        for share in shares:
            done = round(share * _PROGRESS_STEPS)
            advance(done - shown)
            shown = done
    print(printable(args.out))
    return 0
