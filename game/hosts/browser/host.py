"""The browser as the game sees it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.text import tr
from game.engine.worker import Job
from game.hosts.browser.engine import WebWorker
from game.hosts.browser.page import Page
from game.hosts.browser.painter import Painter
from game.hosts.remote_worker import RemoteWorker
from game.storage.data_folder import EXPORTS
from game.ui.film_order import Order
from game.ui.host import HostError
from game.ui.kit.art.runs import Measure
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Size


class Downloads:
    def __init__(self, page: Page) -> None:
        self._page = page

    def download(self, path: Path) -> None:
        self._page.download(str(path))
        if path.parent.name == EXPORTS:  # Or it would stay in the page's memory.
            path.unlink()

    def choose(self) -> None:
        self._page.choose_files()


class Browser:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.size: Size = 1, 1
        self.density = 1.0
        self._music: tuple[str | None, float] = None, 0
        self.fullscreen = False
        self.copied: Callable[[], object] = lambda: None
        self.pasted: str | None = None
        self.reports: deque[bytes | None] = deque()
        self.worker = RemoteWorker(partial(WebWorker, page, self.reports))
        self.transfer = Downloads(page)
        self.painter = Painter(page)
        self.measure_afresh()

    def measure_afresh(self) -> None:
        """A font has come. All lettering is cached by its measure, so a new one drops it all."""
        self.measure: Measure = lambda words, font, px: self._page.measure(words, font.file, px)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self._page.set_fullscreen(self.fullscreen)

    def show(self, frame: Frame) -> bool:
        return self.painter.paint(frame)

    def play(self, sound: str, volume: float) -> None:
        if volume > 0:
            self._page.play(f"sounds/{sound}.wav", volume**2)

    def loop(self, music: str | None, volume: float) -> None:
        if (music, volume) != self._music:
            self._music = music, volume
            self._page.loop(f"music/{music}.wav" if music and volume > 0 else "", volume**2)

    def copy(self, text: str, copied: Callable[[], object]) -> None:
        self.copied = copied
        self._page.copy(text)

    def paste(self) -> str | None:
        if self.pasted is None:
            self._page.ask_for_clipboard()
        return self.pasted

    def film(self, order: Order) -> Job[float]:
        raise HostError(tr("A browser cannot make films."))

    def close(self) -> None:
        self.worker.close()
