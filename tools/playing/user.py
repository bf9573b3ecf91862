"""Plays the game through a host's kinds of input, on a clock of its own. It needs no pygame."""

from collections.abc import Sequence
from typing import Self

from game.ui.app import App
from game.ui.kit.geometry import Point
from game.ui.kit.input.events import MOUSE, Contact, Input, Key, Phase, Signal
from game.ui.kit.input.guard import Press
from game.ui.kit.input.targets import Target
from game.ui.scenes.common.board_scene import BoardScene
from game.ui.services.clock import TICK


class User:
    """Points are in layout units. With `finger`, the pointer is a finger instead of the mouse."""

    def __init__(self, app: App, finger: bool = False, rate: int = 60) -> None:
        self.app, self.finger, self.rate = app, finger, rate
        self.seconds = 0.0
        self.hasty = False  # Whether to press without first taking in what the last press did.
        self.send()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    # Time

    def send(self, *events: Input) -> bool:
        """One frame. Says whether the picture changed."""
        self.seconds += 1 / self.rate
        return self._turn(events)

    def _turn(self, events: Sequence[Input]) -> bool:
        while self.app.clock.seconds + TICK < self.seconds + 1e-9:
            self.app.update()
        for event in events:
            self.app.handle(event)
        return self.app.render()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * self.rate)):
            self.send()

    def skip(self, seconds: float) -> None:
        """Let time pass quickly, in few frames."""
        while seconds > 0:
            self.seconds += min(seconds, 0.25)
            seconds -= 0.25
            self._turn(())

    def settle(self) -> None:
        """Wait for the worker, and then for any animation to end."""
        self.send()
        while self.app.worker.busy:  # An answer may lead to another question.
            self.app.worker.wait()
            self.send()
        self.app.screen.redraw()
        self.skip(2.5)

    # Reading the screen

    @property
    def ids(self) -> list[str]:
        return [target.id for target in self.app.screen.frame.targets]

    @property
    def words(self) -> str:
        return " ".join(label.text for label in self.app.screen.frame.labels)

    def target(self, name: str) -> Target:
        found = [target for target in self.app.screen.frame.targets if target.id == name]
        if not found:
            raise LookupError(f"no {name!r} on {type(self.app.stack.top).__name__}: {self.ids}")
        return found[0]

    def where(self, place: str | Point) -> Point:
        """The middle of a target, which is first scrolled into sight."""
        if not isinstance(place, str):
            return place
        if pane := self.target(place).pane:
            pane.reveal(self.target(place).box)
            self.app.screen.redraw()
        return self.target(place).visible.centre

    # Input

    def pointer_event(self, kind: str, place: str | Point, finger_id: int = 0) -> Contact:
        """`kind` is down, move or up."""
        (x, y), frame = self.where(place), self.app.screen.frame
        pixel = frame.pixels.x + x * frame.unit, frame.pixels.y + y * frame.unit
        return Contact(Phase[kind.upper()], finger_id if self.finger or finger_id else MOUSE, pixel)

    def point(self, kind: str, place: str | Point, finger_id: int = 0) -> bool:
        return self.send(self.pointer_event(kind, place, finger_id))

    def catch_up(self) -> None:
        """Skip all that a board acts out or plays by itself, up to the player's next decision."""
        while isinstance(scene := self.app.stack.top, BoardScene):
            if scene.board.busy:
                scene.board.hurry()
                self.app.screen.redraw()
            if getattr(scene.board, "foregone", None):
                self.skip(TICK)
            if not scene.board.busy:
                return

    def _look_before(self, press: Press) -> None:
        if self.hasty:
            return
        self.catch_up()
        while self.app.input.stops(press):
            self.skip(0.2)

    def tap(self, *places: str | Point) -> None:
        """A target that is not on screen is looked for behind More."""
        for place in places:
            if not self.hasty:
                self.catch_up()
            if isinstance(place, str) and place not in self.ids and "more" in self.ids:
                self.tap("more")
            self._look_before(point := self.where(place))
            self.point("down", point)
            self.point("up", point)
            self.skip(0.1)

    def drag(self, start: str | Point, end: str | Point) -> None:
        self.catch_up()
        self._look_before(self.where(start))
        (x0, y0), (x1, y1) = self.where(start), self.where(end)
        self.point("down", (x0, y0))
        for share in (0.3, 0.7, 1.0):
            self.point("move", (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        self.point("up", (x1, y1))
        self.skip(0.1)

    def press(self, *keys: str) -> None:
        """Keys by name, such as `return`, `z` and `ctrl+v`."""
        for key in keys:
            self._look_before(Key(key))
            self.send(Key(key), Signal.KEY_RELEASED)
