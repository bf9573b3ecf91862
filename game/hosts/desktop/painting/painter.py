"""Brings a canvas up to date with a frame."""

import math
import time
from collections import deque
from collections.abc import Sequence

from pygame import Rect, Surface

from game.hosts.desktop.painting.compositor import Compositor, Item, common_start
from game.hosts.desktop.painting.easel import Easel
from game.hosts.desktop.painting.surfaces import cache, item_of
from game.hosts.desktop.painting.wipe import Wipe
from game.ui.kit.frame import Frame
from game.ui.kit.pictures import Drawing, Picture, Placed, Shade, size_of

_ROWS_A_SECOND = 360_000  # A taller screen has more to paint, and gets longer: 3 ms at 1080p.


class Painter:
    def __init__(self) -> None:
        # Whether a new screen's pictures are made as the wipe nears them, and not all at once.
        # What is shown in mid-wipe then depends on the machine, so only a real loop asks for it.
        self.paced = False
        self._compositor, self._easel = Compositor(), Easel()
        self._canvas: tuple[Surface, object] | None = None  # With the size that it had.
        self._frame: Frame | None = None
        self._placed: list[Placed] = []
        self._items: list[Item | None] = []  # One for each of those.
        self._wipe: Wipe | None = None
        self._upcoming: deque[Picture] = deque()

    def forget(self) -> None:
        """The canvas no longer holds the last frame."""
        self._canvas = None

    def paint(self, canvas: Surface, frame: Frame) -> list[Rect]:
        """Returns the parts that changed."""
        fade, budget = frame.fade, canvas.height / _ROWS_A_SECOND
        if self._canvas != (canvas, canvas.size):
            self._canvas, self._wipe = (canvas, canvas.size), None
            self._compositor.forget()
        elif frame is self._frame:
            for _ in range(self._easel.work_on(self._upcoming, time.perf_counter() + budget)):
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
        if not (self._wipe and fade):
            return self._compositor.paint(canvas, self._items_of(frame.items))
        ready, ready_to = frame.items, math.inf
        if self.paced:
            ready, ready_to = self._prepare(frame.items, self._wipe, fade.share, budget)
        bands = self._wipe.advance(fade.share, min(ready_to, 2 * canvas.height))
        return self._compositor.paint(canvas, self._items_of(ready) + bands, self._wipe.reach)

    def _fade_began(self) -> float | None:
        return self._frame.fade.began if self._frame and self._frame.fade else None

    def _items_of(self, placings: list[Placed]) -> list[Item]:
        before, found = self._placed, self._items
        same = common_start(before, placings)
        known, new = dict(zip(map(id, before[same:]), found[same:], strict=True)), placings[same:]
        self._easel.finish_any_of(placed.picture for placed in new)
        found[same:] = [known.get(id(placed)) or item_of(placed) for placed in new]
        self._placed = placings.copy()
        return list(filter(None, found))

    def _prepare(
        self, placings: Sequence[Placed], wipe: Wipe, share: float, budget: float
    ) -> tuple[list[Placed], float]:
        """Make missing pictures from the top. Gives what can be painted, and how far down."""
        began, known = time.perf_counter(), set(map(id, self._placed))
        missing = [
            (_top(placed), placed)
            for placed in placings
            if not (
                id(placed) in known
                or isinstance(placed.picture, Shade)
                or cache.get(placed.picture)
            )
        ]
        # What has turned up where the wipe has passed cannot wait.
        waiting = sorted((each for each in missing if each[0] >= wipe.reach), key=lambda e: e[0])
        for budgets in (1, 2):  # The second is spent only on what holds the wipe up.
            pictures = (p.picture for top, p in waiting if budgets == 1 or top < wipe.due(share))
            del waiting[: self._easel.work_on(pictures, began + budgets * budget)]
        left_out = {id(placed) for _, placed in waiting}
        ready = [placed for placed in placings if id(placed) not in left_out]
        return ready, waiting[0][0] if waiting else math.inf


def _top(placed: Placed) -> float:
    """Roughly: a drawing's true size is known only once it is built, but most are given one."""
    picture = placed.picture
    match picture:
        case Drawing(args=((int(), int(height)), *_)):
            pass
        case _:
            height = size_of(picture)[1]
    return max(0.0, placed.centre[1] - height / 2)
