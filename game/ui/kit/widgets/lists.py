"""Lists of things to choose from, which are quieter than a wall of buttons."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.theme import CYAN, INK, Colour, mix
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import choice_target

T = TypeVar("T")
_PADDING = 4.0


def entry(frame: Frame, box: Box, button: Button) -> None:
    """A button as a flat row: its icon, then its label."""
    theme, lit = frame.theme, button.id in frame.attention
    ink = theme.text if button.action else mix(theme.muted, theme.panel, 0.35)
    fill = theme.button if lit else mix(theme.panel, theme.raised, 0.7)
    frame.panel(box, fill, theme.line if theme.stark else None, 10)
    words = box.inset(11, 2)
    if button.icon:
        mark, words = words.cut_left(20, 9)
        frame.icon(button.icon, mark, (button.colour or CYAN) if button.action else ink)
    frame.paragraph(button.label, words, 19, ink)
    if button.action:
        target = Target(button.id, Role.BUTTON, button.label, box, button.action, clicks=True)
        frame.add(target, button.keys)


def choices_height(count: int) -> float:
    return count * TOUCH + 2 * _PADDING


def choices(
    frame: Frame,
    box: Box,
    name: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    colour: Colour = CYAN,
) -> None:
    """A column of choices, of which one is lit: `segmented` for the side of a roomy screen."""
    frame.panel(box)
    cells = box.inset(_PADDING).rows(len(labels))
    for (value, label), cell in zip(labels.items(), cells, strict=True):
        target = choice_target(name, value, label, cell, chosen, choose)
        if target.on or target.id in frame.attention:
            frame.panel(cell.inset(1), colour if target.on else frame.theme.raised, radius=9)
        frame.text(label, cell.inset(14, 3), 19, INK if target.on else None, align="left")
        frame.add(target)
