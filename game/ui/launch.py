"""Opens the window and runs the game until it is closed."""

from collections.abc import Callable
from pathlib import Path

from game.engine.worker import Worker
from game.storage.store import Store
from game.ui.app import App
from game.ui.audio import Audio
from game.ui.display import Display
from game.ui.geometry import Size
from game.ui.loop import Loop


def launch(
    begin: Callable[[App], object], windowed: Size | None, muted: bool, data_dir: Path | None
) -> None:
    """`begin` puts the first scenes on the stack."""
    store = Store.open(data_dir)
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
