"""The old screen dissolving from the top. Blending all of it at once would be too slow at 4K."""

import math

from pygame import Surface

from game.hosts.desktop.painting.compositor import Item

_BANDS, _SOFT_BANDS = 40, 10


class Wipe:
    """The canvas itself holds the old screen below `reach`, where nothing is to be painted."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._front = 0.0  # In bands.
        self._soft: dict[int, Surface] = {}

    def _top(self, band: int) -> int:
        return self._canvas.height * min(band, _BANDS) // _BANDS

    @property
    def reach(self) -> int:
        return self._top(int(self._front))

    def advance(self, share: float, ready_to: float | None) -> list[Item]:
        """Move on, but not past any row below which the new screen is not ready."""
        first_hidden = int(self._front)
        limit = math.inf if ready_to is None else ready_to * _BANDS // self._canvas.height
        self._front = max(self._front, min(1 + share * (_BANDS + _SOFT_BANDS), limit))
        items, soft = [], {}
        for band in range(min(_BANDS, int(self._front))):
            opacity = (band + _SOFT_BANDS - self._front) / _SOFT_BANDS
            if opacity > 0:
                top = self._top(band)
                bounds = 0, top, self._canvas.width, self._top(band + 1) - top
                fresh = band >= first_hidden
                soft[band] = self._canvas.subsurface(bounds).copy() if fresh else self._soft[band]
                items.append(Item(soft[band], 0, top, bounds, round(255 * opacity)))
        self._soft = soft
        return items
