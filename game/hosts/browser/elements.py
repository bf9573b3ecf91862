"""The narrator's screens as the page's elements, placed in CSS pixels."""

from game.ui.kit.input.targets import Role
from game.ui.reading.description import Control, Node

_CHECKED = (Role.SWITCH, Role.RADIO)


def element(node: Node, density: float) -> object:
    """A target's id, box and attributes, or a line of text."""
    if not isinstance(node, Control):
        return node.words
    return node.id, [round(length / density) for length in node.box], _attributes(node)


def _attributes(control: Control) -> dict[str, str]:
    attributes = {"role": control.role.value, "aria-label": control.label}
    if control.value:
        slider = control.role is Role.SLIDER
        attributes["aria-valuetext" if slider else "aria-description"] = control.value
    if control.share is not None:
        attributes["aria-valuenow"] = str(round(100 * control.share))
    if control.on is not None:
        state = "aria-checked" if control.role in _CHECKED else "aria-pressed"
        attributes[state] = "true" if control.on else "false"
    if control.key:
        attributes["aria-keyshortcuts"] = control.key
    return attributes
