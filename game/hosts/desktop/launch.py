"""Opens the window, loads the game while that appears, and runs it until it is closed."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.languages import Language
from game.hosts.desktop.display import Display
from game.hosts.desktop.upgrading import open_store
from game.ui.kit.geometry import Size

if TYPE_CHECKING:
    from game.ui.app import App


def launch(
    begin: Callable[["App"], object],
    windowed: Size | None,
    muted: bool,
    data_dir: Path | None,
    language: Language | None = None,
) -> None:
    """`begin` puts the first scenes on the stack."""
    with ExitStack() as unless_it_starts:
        store = open_store(data_dir)
        unless_it_starts.callback(store.close)
        settings = store.load_settings()
        fullscreen = settings.fullscreen and not windowed
        display = Display(windowed, fullscreen, remembered=settings.window_size, wait=False)

        # These imports are most of the launch, so they are made while the window appears.
        from game.hosts.desktop.audio import Audio
        from game.hosts.desktop.host import Desktop
        from game.hosts.desktop.loop import Loop
        from game.hosts.desktop.system_language import system_language
        from game.hosts.desktop.worker import ProcessWorker
        from game.ui.app import App
        from game.ui.venue import Venue

        host = Desktop(display, ProcessWorker(), Audio(muted))
        app = App(host, store, Venue(language=language or system_language()))
        unless_it_starts.pop_all()
    try:
        if language:
            app.speak(language)
        begin(app)
        host.painter.prepare(app.screen.frame)
        display.wait_until_shown()
        Loop(app, host).run()
        if not windowed:  # A size on the command line is for that run alone.
            app.preferences.change(fullscreen=display.fullscreen, window_size=display.windowed_size)
    finally:
        app.close()
