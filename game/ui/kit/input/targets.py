"""What a scene offers to the pointer and the focus."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.ui.kit.geometry import Box, Point
from game.ui.kit.input.scroll import Scroll

Action = Callable[[], object]


class Drag(Protocol):
    def move(self, point: Point) -> None: ...

    def drop(self, point: Point) -> None: ...

    def cancel(self) -> None: ...


@dataclass(slots=True)
class Target:
    name: str  # Unique in its scene and the same from frame to frame, so the focus can keep to it.
    box: Box
    tap: Action | None = None
    drag: Callable[[Point], Drag | None] | None = None  # Given the point where the press began.
    scrub: Callable[[Point], object] | None = None  # Follows the pointer from the moment of press.
    nudge: Callable[[int], object] | None = None  # Takes left and right while it has the focus.
    clicks: bool = False  # Whether a tap on it is heard, as a button's is.
    scroll: Scroll | None = None

    @property
    def visible(self) -> Box:
        return self.box.clip(self.scroll.window) if self.scroll else self.box


class Attention(NamedTuple):
    """The names of the targets that the player is pointing at."""

    pressed: str | None = None
    hovered: str | None = None
