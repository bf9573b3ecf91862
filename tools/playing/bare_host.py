"""The least that a host can be: no window, no sound, no thread and no process."""

from collections.abc import Callable

from game.engine.worker import Job
from game.ui.film_order import Order
from game.ui.host import HostError
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Size
from game.ui.kit.pictures import Face, Font
from tools.playing.inline_worker import InlineWorker


class BareHost:
    density = 1.0
    transfer = None

    def __init__(self, size: Size) -> None:
        self.size, self.worker, self.fullscreen = size, InlineWorker(), False
        self._clipboard = ""

    @staticmethod
    def measure(words: str, font: Font, px: int) -> int:
        return round(len(words) * px * (0.7 if font.file == Face.TITLE.value else 0.4))

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def show(self, frame: Frame) -> bool:
        return False

    def play(self, sound: str, volume: float) -> None:
        """It is silent."""

    def loop(self, music: str | None, volume: float) -> None:
        """It is silent."""

    def copy(self, text: str, copied: Callable[[], object]) -> None:
        self._clipboard = text
        copied()

    def paste(self) -> str:
        return self._clipboard

    def film(self, order: Order) -> Job[float]:
        raise HostError("this host paints nothing")

    def close(self) -> None:
        self.worker.close()
