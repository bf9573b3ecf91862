"""Repeats a key that is held down."""

from game.ui.kit.input.events import Key

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.09
_REPEATING = {*DIRECTIONS, "backspace", "page up", "page down"}


class HeldKey:
    def __init__(self) -> None:
        self._key: Key | None = None
        self._due = 0.0

    def press(self, key: Key, now: float) -> None:
        self._key, self._due = key if key.name in _REPEATING else None, now + _REPEAT_AFTER

    def release(self) -> None:
        self._key = None

    def repeat(self, now: float) -> Key | None:
        if now < self._due:
            return None
        self._due = now + _REPEAT_EVERY
        return self._key
