"""A screen as assistive software needs it: its targets and its words, placed in CSS pixels."""

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Role, Target

_CHECKED = (Role.SWITCH, Role.RADIO)


def targets(frame: Frame) -> list[object]:
    """One that is scrolled out of sight has no area. Giving it the focus brings it into view."""
    scale = frame.unit / frame.density
    return [
        (target.id, _scaled(target.visible, scale), _attributes(target)) for target in frame.targets
    ]


def _scaled(box: Box, scale: float) -> list[int]:
    return [round(length * scale) for length in box]


def _attributes(target: Target) -> dict[str, str]:
    attributes = {"role": target.role.value, "aria-label": target.label}
    if target.value:
        slider = target.role is Role.SLIDER
        attributes["aria-valuetext" if slider else "aria-description"] = target.value
    if target.on is not None or target.role in _CHECKED:
        state = "aria-checked" if target.role in _CHECKED else "aria-pressed"
        attributes[state] = "true" if target.on else "false"
    return attributes


def words(frame: Frame) -> list[str]:
    """The text that no target already speaks."""
    spoken = {text for target in frame.targets for text in (target.label, target.value)}
    return [label.text for label in frame.labels if label.text not in spoken]
