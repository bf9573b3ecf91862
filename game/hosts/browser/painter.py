"""Describes frames to the page's painter, which keeps each picture as a numbered bitmap."""

import json
import weakref
from collections import deque
from itertools import count
from typing import assert_never

from game.hosts.browser.page import Page
from game.hosts.cache import Cache, kind_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Size
from game.ui.kit.pictures import (
    Drawing,
    Glow,
    Gradient,
    Layers,
    Photo,
    Picture,
    Placed,
    Rounded,
    Scaled,
    Shade,
    Svg,
    Text,
)

Order = list[object]  # A kind of picture, then its fields.


class Bitmap:
    """The page keeps its pixels for as long as this lives."""

    def __init__(self, number: int, size: Size) -> None:
        self.number, self.size = number, size


class Painter:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cache = Cache[Bitmap]()
        self._numbers = count()
        self._new: list[tuple[int, Order]] = []
        self._dropped: list[int] = []
        self._frame: Frame | None = None
        self._behind = False  # Whether pictures were left out of it.
        self._items: dict[int, tuple[str, Bitmap | None]] = {}  # By each placing's identity.
        self._upcoming: deque[Picture] = deque()

    def forget(self) -> None:
        """The canvas no longer holds the last frame."""
        self._frame, self._items = None, {}

    def paint(self, frame: Frame) -> bool:
        if frame is self._frame and not self._behind:
            if self._upcoming:
                self._bitmap(self._upcoming.popleft())
                self._send("null", "null")
            return False
        self._cache.begin_frame(frame.size(frame.box))
        known = self._items
        # Of the pictures that may come late, one is made in each frame.
        late = [id(placed) for placed in frame.items if self._may_wait(placed.picture)][1:]
        ready = [placed for placed in frame.items if id(placed) not in late]
        items = [known.get(id(placed)) or self._item(placed) for placed in ready]
        self._frame, self._behind = frame, bool(late)
        self._items = dict(zip(map(id, ready), items, strict=True))
        if frame.upcoming:
            self._upcoming = deque(frame.upcoming)
        return self._send(f"[{','.join([text for text, _ in items])}]", json.dumps(frame.fade))

    def _may_wait(self, picture: Picture) -> bool:
        return type(picture) is Drawing and picture.unhurried and not self._cache.get(picture)

    def _send(self, items: str, fade: str) -> bool:
        dropped, new = self._dropped[:], json.dumps(self._new)
        del self._dropped[: len(dropped)], self._new[:]
        return self._page.paint(f"[{new},{items},{fade},{dropped}]")

    def _item(self, placed: Placed) -> tuple[str, Bitmap | None]:
        """As `_placing` would give it, but written directly: there are many in every frame."""
        picture, (x, y), clip, opacity, angle, scale, multiply = placed
        bitmap = None if isinstance(picture, Shade) else self._bitmap(picture)
        source = bitmap.number if bitmap else json.dumps(self._order(picture))
        within = f"[{clip[0]},{clip[1]},{clip[2]},{clip[3]}]" if clip else "null"
        stretch = f"[{scale[0]},{scale[1]}]" if scale else "null"
        text = f"[{source},[{x:.2f},{y:.2f}],{within},{opacity:.3f},{angle},{stretch},{multiply:d}]"
        return text, bitmap

    def _bitmap(self, picture: Picture) -> Bitmap:
        if bitmap := self._cache.get(picture):
            return bitmap
        built = picture
        while isinstance(built, Drawing):
            built = built.build(*built.args)
        order = self._order(built)
        bitmap = Bitmap(next(self._numbers), built.size)
        weakref.finalize(bitmap, self._dropped.append, bitmap.number)
        self._new.append((bitmap.number, order))
        return self._cache.keep(picture, bitmap, kind_of(picture))

    def _order(self, picture: Picture) -> Order:
        match picture:
            case Drawing():  # Only a piece with a name is kept, since only that is used again.
                bitmap = self._bitmap(picture)
                return ["Bitmap", bitmap.size, bitmap.number]
            case Layers(size, parts, opaque):
                return ["Layers", size, [self._placing(part) for part in parts], opaque]
            case Scaled(size, whole, crop):
                return ["Scaled", size, self._order(whole), crop]
            case Rounded() | Glow() | Gradient() | Text() | Svg() | Shade():
                return [type(picture).__name__, *picture]
            case Photo():
                raise TypeError("only a kiosk has photos, and it runs on a desktop")
            case _:
                assert_never(picture)

    def _placing(self, placed: Placed) -> Order:
        return [self._order(placed.picture), *placed[1:]]
