"""Gives the browser's keys and game-pad buttons the names that the game knows."""

from game.ui.kit.input.events import Key

_NAMES = {"Enter": "return", " ": "space", "PageUp": "page up", "PageDown": "page down"}
_SAME_NAME = {
    "Escape",
    "Tab",
    "Backspace",
    "Delete",
    "Home",
    "End",
    "F1",
    "F2",
    "F3",
    "F4",
    "F8",
    "F9",
}
_US_LAYOUT = {"Comma": ",", "Period": ".", "Minus": "-", "Equal": "="}
# By their places in the standard mapping.
PAD_BUTTONS = {
    0: "return",
    1: "escape",
    2: "pad x",
    3: "pad y",
    4: "pad lb",
    5: "pad rb",
    9: "pad start",
    12: "up",
    13: "down",
    14: "left",
    15: "right",
}


def named_key(key: str, code: str, command: bool, shift: bool) -> Key | None:
    """From a keyboard event's fields. None for a key that is the browser's, such as F5."""
    if code.startswith("Digit"):  # On every layout, though AZERTY puts them behind Shift.
        if shift and not (key.isdigit() or command):
            return None
        if key == "-":
            return Key(code[-1], sign=key)
        name = code[-1]
    elif key in _NAMES:
        name = _NAMES[key]
    elif key in _SAME_NAME or key.startswith("Arrow"):
        name = key.removeprefix("Arrow").lower()
    elif len(key) != 1:
        return None
    elif key.isascii():
        name = key.lower()
    else:  # The letters of other alphabets go by the Latin ones printed beside them.
        name = code[3:].lower() if code.startswith("Key") else _US_LAYOUT.get(code, key.lower())
    shifted = shift and (command or name == "tab")
    return Key("ctrl+" * command + "shift+" * shifted + name)
