"""Brings a canvas up to date with a frame."""

import time
from collections import deque

from pygame import Rect, Surface

from game.hosts.desktop.painting.compositor import Compositor, Item
from game.hosts.desktop.painting.picture_maker import PictureMaker
from game.hosts.desktop.painting.surfaces import cache, item_of
from game.hosts.desktop.painting.wipe import Wipe
from game.ui.kit.frame import Frame
from game.ui.kit.pictures import Drawing, Picture, Placed, Shade

_ROWS_A_SECOND = 360_000  # A taller screen has more to paint, and gets longer: 3 ms at 1080p.
_FEWEST_ROWS = 1080
_TALL_LINE = 80  # Pixels. The wipe's soft edge hides the top of a taller one.


class Painter:
    def __init__(self) -> None:
        # Whether pictures that are hidden by the wipe, or unhurried, are made a few to a frame.
        # What is shown meanwhile depends on the machine, so only a real loop asks for it.
        self.paced = False
        self._compositor, self._maker = Compositor(), PictureMaker()
        self._canvas: tuple[Surface, object] | None = None  # The last one painted, and its size.
        self._frame: Frame | None = None
        self._painted = 0  # How many of that frame's pictures were ready.
        self._wipe: Wipe | None = None
        self._upcoming: deque[Picture] = deque()

    def forget(self) -> None:
        """The canvas no longer holds the last frame."""
        self._canvas = None

    @property
    def behind(self) -> bool:
        """Whether pictures were left out of the last frame, so that there is no time to sleep."""
        return self._frame is not None and self._painted < len(self._frame.items)

    def prepare(self, frame: Frame) -> None:
        """Make a frame's pictures while there is not yet a canvas to paint them on."""
        cache.begin_frame(frame.size(frame.box))
        self._items_of(frame.items)

    def paint(self, canvas: Surface, frame: Frame) -> list[Rect]:
        """Returns the parts that changed."""
        fade, budget = frame.fade, max(canvas.height, _FEWEST_ROWS) / _ROWS_A_SECOND
        if self._canvas != (canvas, canvas.size):
            self._canvas, self._wipe = (canvas, canvas.size), None
            self._compositor.forget()
        elif frame is self._frame and not self.behind:
            for _ in range(self._maker.work_on(self._upcoming, time.perf_counter() + budget)):
                self._upcoming.popleft()
            return []
        elif fade and self._frame and fade.began != self._fade_began():
            self._wipe = Wipe(canvas)
            self._compositor.forget()
        elif not fade:
            self._wipe = None
        cache.begin_frame(canvas.size)
        self._frame = frame
        if frame.upcoming:  # Older ones go, or a screen that is never idle would hoard them.
            self._upcoming = deque(frame.upcoming)
        if self._wipe and fade:
            return self._paint_wiping(canvas, frame.items, self._wipe, fade.share, budget)
        ready = frame.items
        if self.paced:
            late = [placed for placed in ready if _is_unhurried(placed.picture)]
            self._make(late, time.perf_counter() + budget)
            ready = _without(ready, late)
        return self._compositor.paint(canvas, self._items_of(ready))

    def _fade_began(self) -> float | None:
        return self._frame.fade.began if self._frame and self._frame.fade else None

    def _paint_wiping(
        self, canvas: Surface, placings: list[Placed], wipe: Wipe, share: float, budget: float
    ) -> list[Rect]:
        """Missing pictures are made from the top down, and the wipe waits for them."""
        until, new = time.perf_counter() + budget, placings if self.paced else []
        missing = [placed for placed in new if not _is_ready(placed.picture)]
        late = [placed for placed in missing if _is_unhurried(placed.picture)]
        # A new picture above the wipe's edge is already in view, so it is made at once.
        hidden = sorted((p for p in _without(missing, late) if _top(p) >= wipe.reach), key=_top)
        del hidden[: self._make(hidden, until)]
        self._make(late, until)
        bands = wipe.advance(share, _top(hidden[0]) if hidden else None)
        items = self._items_of(_without(placings, hidden + late))
        return self._compositor.paint(canvas, items + bands, wipe.reach)

    def _make(self, placings: list[Placed], until: float) -> int:
        return self._maker.work_on((placed.picture for placed in placings), until)

    def _items_of(self, placings: list[Placed]) -> list[Item]:
        self._maker.finish_any_of(placed.picture for placed in placings)
        self._painted = len(placings)
        return list(filter(None, map(item_of, placings)))


def _is_ready(picture: Picture) -> bool:
    return isinstance(picture, Shade) or cache.get(picture) is not None


def _is_unhurried(picture: Picture) -> bool:
    return type(picture) is Drawing and picture.unhurried


def _without(placings: list[Placed], unready: list[Placed]) -> list[Placed]:
    gone = {id(placed) for placed in unready if not _is_ready(placed.picture)}
    return [placed for placed in placings if id(placed) not in gone] if gone else placings


def _top(placed: Placed) -> float:
    """An estimate of its top row, made without building it, which is the slow part."""
    match placed.picture:
        case Drawing(args=((int(), int(height)), *_)):
            pass
        case Drawing():  # Lettering.
            height = _TALL_LINE
        case picture:
            height = picture.size[1]
    return max(0.0, placed.centre[1] - height / 2)
