"""`longodds` with no command opens the menu. Other commands open a window in the same way."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def open_window(args: argparse.Namespace, then: Callable[["App"], object]) -> None:
    """`then` puts any further scenes over the menu."""
    from game.hosts.desktop.launch import launch

    def begin(app: "App") -> None:
        app.stack.home()
        then(app)

    launch(begin, args.windowed, args.mute, args.data_dir, args.language)


def run(args: argparse.Namespace) -> int:
    open_window(args, lambda app: None)
    return 0
