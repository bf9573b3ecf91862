"""The desktop as the game sees it."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.engine.worker import Job, Worker
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.film.job import export_film
from game.hosts.desktop.keyboard import read_key
from game.hosts.desktop.keys import Keys
from game.hosts.desktop.painting import fonts
from game.hosts.desktop.painting.painter import Painter
from game.hosts.desktop.text_entry import TextEntry
from game.ui.film_order import Order
from game.ui.host import HostError
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Size
from game.ui.kit.input.events import (
    MOUSE,
    Contact,
    Dropped,
    DroppedText,
    Input,
    Phase,
    Signal,
    Wheel,
)

_FINGER = {
    pygame.FINGERDOWN: Phase.DOWN,
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERUP: Phase.UP,
}
_MOUSE = {
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONUP: Phase.UP,
}


class Desktop:
    measure = staticmethod(fonts.measure)
    transfer = None

    def __init__(self, display: Display, worker: Worker, audio: Audio) -> None:
        self.display, self.worker, self.audio = display, worker, audio
        self.keys = Keys()
        self._entry = TextEntry(display)
        self.painter = Painter()

    @property
    def size(self) -> Size:
        return self.display.size

    @property
    def density(self) -> float:
        return self.display.density

    @property
    def fullscreen(self) -> bool:
        return self.display.fullscreen

    def toggle_fullscreen(self) -> None:
        self.display.toggle_fullscreen()

    def show(self, frame: Frame) -> bool:
        self._entry.follow(frame.entry)
        if patches := self.painter.paint(self.display.canvas, frame):
            self.display.present(patches)
        return bool(patches)

    def play(self, sound: str, volume: float) -> None:
        self.audio.play(sound, volume)

    def loop(self, music: str | None, volume: float) -> None:
        self.audio.loop(music, volume)

    def copy(self, text: str, copied: Callable[[], object]) -> None:
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, UnicodeError) as error:
            raise HostError(str(error)) from None
        copied()

    def paste(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def film(self, order: Order) -> Job[float]:
        return self.worker.submit(export_film, order)

    def close(self) -> None:
        self.worker.close()
        self.audio.close()
        self.display.close()

    def read(self, event: pygame.Event) -> Input | None:
        """What one of pygame's events means to the game, if anything."""
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Signal.CLOSED
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                return Signal.FOCUS_LOST
            case pygame.WINDOWSIZECHANGED:  # The window's Surface is the same, but not its pixels.
                self.display.resized()
                self.painter.forget()
                return Signal.RESIZED
            case pygame.WINDOWMOVED if self.display.moved((event.x, event.y)):
                return Signal.RESIZED
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED:
                self.painter.forget()
            case pygame.AUDIODEVICEREMOVED:
                self.audio.unplugged()
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.DROPTEXT:
                return DroppedText(event.text)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                return self._entry.read(event)
            case pygame.KEYDOWN:
                key = read_key(event)
                return None if key and self._entry.takes(key) else key
            case pygame.MOUSEWHEEL:  # SDL has already allowed for natural scrolling and fractions.
                return Wheel(event.y or -event.x)
            case kind if kind in _FINGER:
                finger = getattr(event, "touch_id", 0), event.finger_id
                return Contact(_FINGER[kind], finger, self.display.to_canvas((event.x, event.y)))
            case kind if kind in _MOUSE:
                echo_of_finger = getattr(event, "touch", False)
                if not echo_of_finger and getattr(event, "button", 1) == pygame.BUTTON_LEFT:
                    width, height = self.display.window.size
                    point = self.display.to_canvas((event.pos[0] / width, event.pos[1] / height))
                    return Contact(_MOUSE[kind], MOUSE, point)
            case _:
                return self.keys.read(event)
        return None
