"""`longodds watch`: replays in the theatre."""

import argparse
import os
from contextlib import suppress
from pathlib import Path

from game.cli.arguments import DEFAULT_WINDOW, UsageError, add_display
from game.cli.menu import open_window
from game.cli.progress import progress_bar
from game.cli.record import about_to_show
from game.cli.streams import complain, errors_are_read
from game.core.slices import finish
from game.storage.replay_file import SUFFIX, ReplayError, read_shared, replay_paths
from game.storage.showcase import credited
from game.storage.text import printable
from game.ui.app import App
from game.ui.scenes.theatre.channel import open_channel
from game.ui.scenes.theatre.opening import NothingToWatch, adding_to_library, show_opened

_NO_SCREEN = ("dummy", "offscreen")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE_OR_FOLDER")
    parser.add_argument("--loop", action="store_true", help="start again after the last one")
    parser.add_argument("--clean", action="store_true", help="no controls until there is input")
    parser.add_argument(
        "--channel",
        action="store_true",
        help="the library's best games and new ones by the computer, without end; needs no file",
    )
    add_display(parser)


def run(args: argparse.Namespace) -> int:
    if args.channel and args.paths:
        raise UsageError("--channel chooses its own games: leave out the files, or use --loop")
    if not (args.channel or args.paths):
        raise UsageError("give a FILE_OR_FOLDER to watch, or --channel")
    if args.channel:
        open_window(args, open_channel)
        return 0
    return _files(args)


def _files(args: argparse.Namespace) -> int:
    paths = replay_paths(args.paths)
    games = []
    complaints = [] if paths else [f"{printable(args.paths[0])} holds no {SUFFIX} or .json file"]
    warnings: list[str] = []
    with progress_bar("Reading", len(paths)) as advance:
        for path in paths:
            try:
                game = read_shared(path, warn=warnings.append)
                games.append(game._replace(record=credited(path, game.record)))
            except ReplayError as error:
                complaints.append(str(error))
            advance(1)
    for complaint in (*warnings, *complaints):
        complain(complaint)
    only_on_screen = not errors_are_read() and os.environ.get("SDL_VIDEODRIVER") not in _NO_SCREEN
    if not games:
        if only_on_screen:
            _complain_on_screen(complaints, args)
        return 1
    if not only_on_screen:  # Otherwise the screen asks first.
        about_to_show(args.data_dir, [game.record for game in games if not game.challenge])

    def begin(app: App) -> None:
        with progress_bar("Adding to the library", len(games)) as advance:
            for game in games:
                finish(adding_to_library(app, game))
                advance(1)
        show_opened(app, games, complaints, args.loop, args.clean)
        if warnings:  # After a double click, nobody reads standard error.
            app.screen.notify(warnings[0])

    open_window(args, begin)
    return 1 if complaints else 0


def _complain_on_screen(complaints: list[str], args: argparse.Namespace) -> None:
    from game.hosts.desktop.display import DisplayError
    from game.hosts.desktop.launch import launch

    size = args.windowed or DEFAULT_WINDOW
    with suppress(DisplayError):
        launch(
            lambda app: app.stack.home(NothingToWatch(app, complaints)),
            size,
            args.mute,
            args.data_dir,
            args.language,
        )
