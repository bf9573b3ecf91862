"""Keeps input that was meant for one screen from acting on the next."""

import math

from game.ui.kit.geometry import Point

PRESSING_KEYS = ("return", "space", "pad x")  # A pad's A is `return`.
_DOUBLE_PRESS = 0.3  # Seconds within which a second press is part of the first.
_REACTION = 0.4  # Nobody has read a screen and chosen from it sooner.
_RHYTHM = 1.0  # The slowest beat at which a player goes on pressing without looking.
_SAME_PLACE = 40.0

Press = str | Point  # A key's name, or where a pointer went down.


class Guard:
    def __init__(self) -> None:
        self._last: Press | None = None
        self._unasked = False
        self._deaf_until = self._wary_until = 0.0

    def screen_changed(self, now: float, unasked: bool) -> None:
        """A screen that comes `unasked`, as a result does, may catch a player in mid-press."""
        self._unasked = unasked
        self._deaf_until = now + _REACTION if unasked else 0.0
        self._wary_until = now + (_RHYTHM if unasked else _DOUBLE_PRESS)

    def stops(self, press: Press, now: float) -> bool:
        if press == "escape":
            return False
        return now < self._deaf_until or (now < self._wary_until and self._repeats(press))

    def admit(self, press: Press, now: float) -> bool:
        """Take note of a press, and say whether it may act."""
        if not self.stops(press, now):
            self._last, self._wary_until = press, 0.0
            return True
        if self._unasked and self._repeats(press):
            self._wary_until = now + _RHYTHM
        return False

    def _repeats(self, press: Press) -> bool:
        last = self._last
        if isinstance(press, tuple) and isinstance(last, tuple):
            return math.dist(press, last) < _SAME_PLACE
        return press == last and press in PRESSING_KEYS
