"""A game pad's stick, as the four arrow keys."""

from game.ui.kit.input.events import Key, Signal

_WAYS = (("left", "right"), ("up", "down"))
# The stick must come well back before it counts again, or a thumb at the edge would stutter.
_ON, _OFF = 0.61, 0.37


class Stick:
    def __init__(self) -> None:
        self._leaning: dict[int, str] = {}

    def lean(self, axis: int, amount: float) -> Key | Signal | None:
        """Axis 0 is across and 1 is down. `amount` is from −1 to 1."""
        way = _WAYS[axis][amount > 0]
        if abs(amount) > _ON and self._leaning.get(axis) != way:
            self._leaning[axis] = way
            return Key(way)
        if abs(amount) < _OFF and self._leaning.pop(axis, ""):
            return Signal.KEY_RELEASED
        return None
