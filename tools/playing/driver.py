"""Plays the real game through input events, on a clock of its own. Tests and tools share it."""

from pathlib import Path

import pygame

from game.engine.worker import InlineWorker
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.host import Desktop
from game.hosts.desktop.loop import Loop
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.geometry import Point, Size
from game.ui.kit.input.targets import Target

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


def desktop_app(size: Size, data_dir: Path, fullscreen: bool = False, rotation: int = 0) -> App:
    """The game at its menu, silent, and with every job run between frames."""
    display = Display(size, fullscreen, rotation)
    app = App(Desktop(display, InlineWorker(), Audio(muted=True)), Store.open(data_dir))
    app.random.seed(1)
    app.home()
    return app


class Driver:
    """Points are in layout units. With `finger`, the pointer is a finger instead of the mouse."""

    def __init__(self, app: App, finger: bool = False, rate: int = 60) -> None:
        self.app, self.finger, self.rate = app, finger, rate
        self.seconds = 0.0
        self.loop = Loop(app, app.host, lambda: self.seconds)
        self.send()

    def __enter__(self) -> "Driver":
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    # Time

    def send(self, *events: pygame.Event) -> bool:
        """One frame. Says whether the picture changed."""
        self.seconds += 1 / self.rate
        return self.loop.turn(events)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * self.rate)):
            self.send()

    def skip(self, seconds: float) -> None:
        """Let time pass quickly, in few frames."""
        while seconds > 0:
            self.seconds += min(seconds, 0.25)
            seconds -= 0.25
            self.loop.turn(())

    def settle(self) -> None:
        """Wait for the worker, and then for any animation to end."""
        self.send()
        self.app.worker.wait()
        self.app.redraw()
        self.skip(2.5)

    # Reading the screen

    @property
    def ids(self) -> list[str]:
        return [target.id for target in self.app.frame.targets]

    @property
    def words(self) -> str:
        return " ".join(label.text for label in self.app.frame.labels)

    def target(self, name: str) -> Target:
        found = [target for target in self.app.frame.targets if target.id == name]
        if not found:
            raise LookupError(f"no {name!r} on {type(self.app.scene).__name__}: {self.ids}")
        return found[0]

    def where(self, place: str | Point) -> Point:
        """The middle of a target, which is first scrolled into sight."""
        if not isinstance(place, str):
            return place
        if scroll := self.target(place).scroll:
            scroll.reveal(self.target(place).box)
            self.app.redraw()
        return self.target(place).visible.centre

    def picture(self, path: Path) -> None:
        pygame.image.save(self.app.host.display.canvas, path)

    # Input

    def pointer_event(self, kind: str, place: str | Point, finger_id: int = 0) -> pygame.Event:
        """`kind` is down, move or up."""
        point, frame, display = self.where(place), self.app.frame, self.app.host.display
        x = (frame.pixels.x + point[0] * frame.unit) / display.canvas.width
        y = (frame.pixels.y + point[1] * frame.unit) / display.canvas.height
        for _ in range(display.rotation // 90):
            x, y = 1 - y, x
        which = ("down", "move", "up").index(kind)
        if self.finger or finger_id:
            types = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
            return pygame.Event(types[which], x=x, y=y, finger_id=finger_id, touch_id=1)
        types = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        position = round(x * display.window.size[0]), round(y * display.window.size[1])
        return pygame.Event(types[which], pos=position, button=pygame.BUTTON_LEFT, touch=False)

    def point(self, kind: str, place: str | Point, finger_id: int = 0) -> bool:
        return self.send(self.pointer_event(kind, place, finger_id))

    def tap(self, *places: str | Point) -> None:
        for place in places:
            point = self.where(place)
            self.point("down", point)
            self.point("up", point)
            self.skip(0.1)

    def drag(self, start: str | Point, end: str | Point) -> None:
        (x0, y0), (x1, y1) = self.where(start), self.where(end)
        self.point("down", (x0, y0))
        for share in (0.3, 0.7, 1.0):
            self.point("move", (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        self.point("up", (x1, y1))
        self.skip(0.1)

    def press(self, *keys: str) -> None:
        """Keys by name, such as `return`, `z` and `ctrl+v`."""
        for key in keys:
            *held, name = key.split("+")
            code, mod = pygame.key.key_code(name), sum(_MODIFIERS[word] for word in held)
            typed = " " if name == "space" else name if len(name) == 1 and not held else ""
            down = pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)
            self.send(down, pygame.Event(pygame.KEYUP, key=code, mod=mod))

    def pad(self, *buttons: str) -> None:
        """Game-pad buttons by name, such as `a` and `dpad_left`."""
        for name in buttons:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self.send(*(pygame.Event(kind, button=button, instance_id=0) for kind in kinds))

    def resize(self, size: Size) -> None:
        self.app.host.display.window.size = size
        self.send(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))
