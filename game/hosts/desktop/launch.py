"""Opens the window and runs the game until it is closed."""

from collections.abc import Callable
from pathlib import Path

from game.core.languages import Language
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.host import Desktop
from game.hosts.desktop.loop import Loop
from game.hosts.desktop.system_language import system_language
from game.hosts.desktop.worker import ProcessWorker
from game.storage.flusher import Flusher
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.geometry import Size
from game.ui.scenes.venue import Venue


def launch(
    begin: Callable[[App], object],
    windowed: Size | None,
    muted: bool,
    data_dir: Path | None,
    language: Language | None = None,
) -> None:
    """`begin` puts the first scenes on the stack."""
    store = Store.open(data_dir, flusher=Flusher)
    try:
        settings = store.load_settings()
        fullscreen = settings.fullscreen and not windowed
        display = Display(windowed, fullscreen, remembered=settings.window_size)
    except BaseException:
        store.close()
        raise
    host = Desktop(display, ProcessWorker(), Audio(muted))
    app = App(host, store, Venue(language=language or system_language()))
    try:
        if language:
            app.speak(language)
        begin(app)
        Loop(app, host).run()
        if not windowed:  # A size on the command line is for that run alone.
            app.change_settings(fullscreen=display.fullscreen, window_size=display.windowed_size)
    finally:
        app.close()
