"""The running game: a stack of scenes, and the services that they share."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect

from game.engine.worker import BaseWorker
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.storage.store import Store
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Point, pixels_per_unit
from game.ui.kit.input.keys import Key, Keys
from game.ui.kit.input.pointer import Pointer, Pointing, Touch
from game.ui.kit.input.router import Router
from game.ui.scenes import routes
from game.ui.scenes.scene import TICK, Scene
from game.ui.scenes.venue import Venue
from game.ui.stage import Stage

_WAKE_DEVICES_AFTER = 12  # Steps. Pads and sound can be slow to open, so the menu comes first.
_DESKTOP = Venue()


class App:
    def __init__(
        self,
        display: Display,
        store: Store,
        worker: BaseWorker,
        audio: Audio,
        venue: Venue = _DESKTOP,
    ) -> None:
        self.display, self.store, self.worker, self.audio = display, store, worker, audio
        self.venue = venue
        self.settings = store.load_settings()
        self.random = random.Random()
        self.scenes: list[Scene] = []
        self.running = True
        self.steps = 0
        self.between_steps = 0.0
        self.pointer = Pointer(self._locate, lambda: display.window.size)
        self._keys = Keys()
        self._router = Router(lambda: self.sound("tap"))
        self._stage = Stage(display)
        self._animated = 0.0
        self._frame: Frame | None = None
        self._unshown = True

    # Time

    @property
    def seconds(self) -> float:
        """Real time since the launch."""
        return self.steps * TICK + self.between_steps

    @property
    def now(self) -> float:
        """The time that animations go by."""
        return self._animated + self.between_steps * self.settings.animation_speed

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def replace(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or [routes.menu(self)])

    def home(self, *above: Scene) -> None:
        """Leave every scene for the menu, with these on top of it."""
        self._restack([routes.menu(self), *above])

    def _restack(self, scenes: list[Scene]) -> None:
        self._let_go()
        if not self.settings.reduced_motion:
            self._stage.fade(self.now)
        leaving, self.scenes = [old for old in self.scenes if old not in scenes], scenes
        for scene in reversed(leaving):
            scene.closed()
        self.scene.resumed()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        for scene in reversed(self.scenes):
            scene.closed()
        self.worker.close()
        self.store.close()
        self.audio.close()
        self.display.close()

    # Services

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        if not self.venue.public:
            self.store.save_settings(self.settings)
        self.redraw()

    def toggle_fullscreen(self) -> None:
        self.display.toggle_fullscreen()
        self.change_settings(fullscreen=self.display.fullscreen)

    def sound(self, name: str) -> None:
        self.audio.play(name, self.settings.volume, self.seconds)

    def notify(self, words: str) -> None:
        """Show a line over whatever is on screen, for long enough to read."""
        self._stage.notify(words)
        self.redraw()

    # Drawing

    def redraw(self) -> None:
        self._frame = None

    @property
    def still(self) -> bool:
        return self._frame is not None and not self._frame.moving and not self.worker.busy

    def viewport(self) -> Rect:
        """The part of the canvas that scenes are laid out in."""
        return self.display.canvas.get_rect()

    @property
    def frame(self) -> Frame:
        """The screen as it stands, described afresh if anything has changed."""
        viewport = self.viewport()
        if self._frame is None or self._frame.pixels != viewport:
            self._frame = Frame(viewport, self.now, self.settings, self._router.attention)
            self.compose(self._frame)
            self._unshown = True
        return self._frame

    def compose(self, frame: Frame) -> None:
        self._stage.compose(frame, self.scenes, self._router.shows_focus)

    def render(self) -> bool:
        """Bring the window up to date, and say whether its picture changed."""
        if self._frame and self._frame.moving and not self._unshown:
            self.redraw()
        frame = self.frame
        if self._unshown or self._stage.stale:
            self._unshown = False
            return self._stage.show(frame)
        self._stage.do_a_chore()
        return False

    # The loop

    def update(self) -> None:
        self.steps += 1
        self._animated += TICK * self.settings.animation_speed
        if self.steps == _WAKE_DEVICES_AFTER:
            self._keys.open_pads()
        for notice in self.store.take_notices():
            self.notify(notice)
        if self.worker.poll() | self._stage.age_notices(self.seconds):
            self.redraw()
        if key := self._keys.repeat(self.seconds):
            self._press(key)
        self.scene.update()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._let_go()
                self.scene.paused()
            case pygame.WINDOWSIZECHANGED:
                self._let_go()
                self._stage.invalidate()
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED:
                self._stage.invalidate()
            case pygame.AUDIODEVICEREMOVED:
                self.audio.close()
            case pygame.DROPFILE if not self.venue.public:
                routes.open_file(self, Path(event.file))
            case pygame.MOUSEWHEEL:
                self._router.wheel(self.pointer.point, event.y or -event.x, self.frame)
                self.redraw()
            case _:
                if key := self._keys.read(event, self.seconds):
                    self._press(key)
                for pointing in self.pointer.read(event, self.seconds):
                    self._point(pointing)

    def _locate(self, fraction: Point) -> Point:
        x, y = self.display.to_canvas(fraction)
        viewport = self.viewport()
        unit = pixels_per_unit(viewport.size)
        return (x - viewport.x) / unit, (y - viewport.y) / unit

    def _let_go(self) -> None:
        self.pointer.forget()
        self._keys.forget()
        self._router.cancel()
        self.redraw()

    def _point(self, pointing: Pointing) -> None:
        if pointing.touch is Touch.PRESS:
            taken = self.scene.handle(pointing)
            self.redraw()
            if taken:
                return
        before = self._router.attention
        if pointing.touch in (Touch.MOVE, Touch.CANCEL):
            # A mouse can report many moves a frame, and none of these needs a new layout.
            self._router.follow(pointing)
        else:
            self._router.point(pointing, self.frame)
        if pointing.touch is not Touch.HOVER or self._router.attention != before:
            self.redraw()

    def _press(self, key: Key) -> None:
        self.pointer.forget()
        self._router.cancel()
        taken = self.scene.handle(key)
        self.redraw()
        if not taken and not self._router.key(key, self.frame, self.scene.focus):
            self._shortcut(key.name)
        self.redraw()

    def _shortcut(self, name: str) -> None:
        """The keys that mean the same on every screen."""
        if name == "escape":
            self.scene.back()
        elif self.venue.public:
            return
        elif name == "f11":
            self.toggle_fullscreen()
        elif name == "ctrl+q":
            self.quit()
        elif name == "ctrl+v":
            routes.open_clipboard(self)
