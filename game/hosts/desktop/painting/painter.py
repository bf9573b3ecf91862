"""Brings a canvas up to date with a frame."""

from collections import deque
from collections.abc import Iterator

from pygame import Rect, Surface

from game.hosts.desktop.painting.compositor import Compositor, Item, common_start
from game.hosts.desktop.painting.surfaces import cache, item_of, surface_of
from game.ui.kit.frame import Frame
from game.ui.kit.pictures import Picture, Placed

_BANDS, _SOFT_BANDS = 40, 10


class Painter:
    def __init__(self) -> None:
        self._compositor = Compositor()
        self._canvas: tuple[Surface, object] | None = None  # With the size that it had.
        self._frame: Frame | None = None
        self._placed: list[Placed] = []
        self._items: list[Item | None] = []  # One for each of those.
        self._outgoing: Surface | None = None
        self._upcoming: deque[Picture] = deque()

    def forget(self) -> None:
        """The canvas no longer holds the last frame."""
        self._canvas = None

    def paint(self, canvas: Surface, frame: Frame) -> list[Rect]:
        """Returns the parts that changed."""
        if self._canvas != (canvas, canvas.size):
            self._canvas, self._outgoing = (canvas, canvas.size), None
            self._compositor.forget()
        elif frame is self._frame:
            if self._upcoming:
                surface_of(self._upcoming.popleft())
            return []
        elif self._frame and frame.fade and frame.fade.began != self._fade_began():
            self._outgoing = canvas.copy()
        cache.begin_frame(canvas.size)
        before, found = self._placed, self._items
        same = common_start(before, frame.items)
        known = dict(zip(map(id, before[same:]), found[same:], strict=True))
        found[same:] = [known.get(id(placed)) or item_of(placed) for placed in frame.items[same:]]
        self._frame, self._placed = frame, frame.items.copy()
        if frame.upcoming:  # Older ones go, or a screen that is never idle would hoard them.
            self._upcoming = deque(frame.upcoming)
        items = list(filter(None, found))
        if self._outgoing and frame.fade:
            items += _bands(self._outgoing, frame.fade.share)
        else:
            self._outgoing = None
        return self._compositor.paint(canvas, items)

    def _fade_began(self) -> float | None:
        return self._frame.fade.began if self._frame and self._frame.fade else None


def _bands(old: Surface, share: float) -> Iterator[Item]:
    """The old picture, dissolving from the top. Blending all of it at once is too slow at 4K."""
    front = 1 + share * (_BANDS + _SOFT_BANDS)
    for band in range(_BANDS):
        top, bottom = (old.height * edge // _BANDS for edge in (band, band + 1))
        opacity = min(1.0, (band + _SOFT_BANDS - front) / _SOFT_BANDS)
        if opacity > 0:
            yield Item(old, 0, 0, (0, top, old.width, bottom - top), round(255 * opacity))
