"""Opens the window and runs the game until it is closed."""

from collections.abc import Callable
from pathlib import Path

from game.engine.worker import Worker
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.loop import Loop
from game.storage.flusher import Flusher
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.geometry import Size


def launch(
    begin: Callable[[App], object], windowed: Size | None, muted: bool, data_dir: Path | None
) -> None:
    """`begin` puts the first scenes on the stack."""
    store = Store.open(data_dir, flusher=Flusher)
    try:
        display = Display(windowed, fullscreen=not windowed and store.load_settings().fullscreen)
    except BaseException:
        store.close()
        raise
    app = App(display, store, Worker(), Audio(muted))
    try:
        begin(app)
        Loop(app).run()
    finally:
        app.close()
