"""A window onto content that is too long or too wide for it."""

import math

from game.ui.kit.geometry import Box, Point, clamp

_GLIDE_SECONDS = 0.3
_SLOWEST = 12.0


class Scroll:
    def __init__(self, sideways: bool = False) -> None:
        self.axis = 0 if sideways else 1
        self.window = Box(0, 0, 0, 0)
        self.length = 0.0
        self.offset = 0.0
        self._speed = 0.0
        self._held_at: float | None = None
        self._then = (0.0, 0.0)  # The time and offset at the last frame.

    @property
    def span(self) -> float:
        return self.window[2 + self.axis]

    @property
    def limit(self) -> float:
        return max(0.0, self.length - self.span)

    @property
    def moving(self) -> bool:
        return self._speed != 0

    def fit(self, window: Box, length: float, now: float) -> Box:
        """Take this frame's sizes, and return where the whole content lies."""
        self.window, self.length = window, length
        elapsed = now - self._then[0]
        if elapsed > 0:
            if self._held_at is not None:
                self._speed = (self._speed + (self.offset - self._then[1]) / elapsed) / 2
            else:
                fading = math.exp(-elapsed / _GLIDE_SECONDS)
                self.offset += self._speed * _GLIDE_SECONDS * (1 - fading)
                self._speed *= fading
            if abs(self._speed) < _SLOWEST or not 0 < self.offset < self.limit:
                self._speed = 0
            self._then = (now, self.offset)
        self.by(0)
        if self.axis:
            return Box(window.x, window.y - self.offset, window.w, length)
        return Box(window.x - self.offset, window.y, length, window.h)

    def by(self, distance: float) -> bool:
        """Scroll, and say whether there was room to."""
        before, self.offset = self.offset, clamp(self.offset + distance, 0, self.limit)
        return self.offset != before

    def stop(self) -> None:
        self._speed = 0

    def reveal(self, box: Box, margin: float = 8) -> None:
        start = box[self.axis] - margin - self.window[self.axis]
        end = start + box[2 + self.axis] + 2 * margin - self.span
        self.by(start if start < 0 else max(0, min(start, end)))

    # A scroll is its own drag.
    def move(self, point: Point) -> None:
        if self._held_at is not None:
            self.by(self._held_at - point[self.axis])
        self._held_at = point[self.axis]

    def drop(self, point: Point) -> None:
        self._held_at = None

    def cancel(self) -> None:
        self._held_at, self._speed = None, 0
