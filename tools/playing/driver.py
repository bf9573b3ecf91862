"""Plays the real game through pygame's events and the desktop's loop. Tests and tools share it."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.host import Desktop
from game.hosts.desktop.loop import Loop
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.geometry import Point, Size
from game.ui.kit.input.events import Key
from tools.playing.inline_worker import InlineWorker
from tools.playing.user import User

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


def quiet_desktop(
    size: Size, fullscreen: bool = False, rotation: int = 0, render_scale: float = 1.0
) -> Desktop:
    """Silent, and with every job run between frames."""
    display = Display(size, fullscreen, rotation, render_scale)
    return Desktop(display, InlineWorker(), Audio(muted=True))


def desktop_app(size: Size, data_dir: Path, fullscreen: bool = False, rotation: int = 0) -> App:
    """The game at its menu."""
    app = App(quiet_desktop(size, fullscreen, rotation), Store.open(data_dir))
    app.random.seed(1)
    app.stack.home()
    return app


class Driver(User):
    def __init__(self, app: App, finger: bool = False, rate: int = 60) -> None:
        self.seconds = 0.0
        self.loop = Loop(app, app.host, lambda: self.seconds)
        super().__init__(app, finger, rate)

    def _turn(self, events: Sequence[pygame.Event]) -> bool:
        return self.loop.turn(events)

    def picture(self, path: Path) -> None:
        pygame.image.save(self.app.host.display.canvas, path)

    def pointer_event(self, kind: str, place: str | Point, finger_id: int = 0) -> pygame.Event:
        (x, y), display = super().pointer_event(kind, place).point, self.app.host.display
        x, y = x / display.canvas.width, y / display.canvas.height
        for _ in range(display.rotation // 90):
            x, y = 1 - y, x
        which = ("down", "move", "up").index(kind)
        if self.finger or finger_id:
            types = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
            return pygame.Event(types[which], x=x, y=y, finger_id=finger_id, touch_id=1)
        types = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        position = round(x * display.window.size[0]), round(y * display.window.size[1])
        return pygame.Event(types[which], pos=position, button=pygame.BUTTON_LEFT, touch=False)

    def press(self, *keys: str) -> None:
        for key in keys:
            self._look_before(Key(key))
            *held, name = key.split("+")
            code, mod = pygame.key.key_code(name), sum(_MODIFIERS[word] for word in held)
            typed = " " if name == "space" else name if len(name) == 1 and not held else ""
            down = pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)
            text = [pygame.Event(pygame.TEXTINPUT, text=typed)] if typed else []
            self.send(down, *text, pygame.Event(pygame.KEYUP, key=code, mod=mod))

    def pad(self, *buttons: str) -> None:
        """Game-pad buttons by name, such as `a` and `dpad_left`."""
        for name in buttons:
            self._look_before(Key("return" if name == "a" else f"pad {name}"))
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self.send(*(pygame.Event(kind, button=button, instance_id=0) for kind in kinds))

    def resize(self, size: Size) -> None:
        self.app.host.display.window.size = size
        self.send(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))
