"""The visitor's switch for reach mode."""

from game.core.text import tr
from game.ui.kit.input.targets import Action
from game.ui.kit.widgets.buttons import Button

ID = "reach"


def reach_button(lowered: bool, action: Action | None) -> Button:
    label, icon = (tr("Raise screen"), "up") if lowered else (tr("Lower screen"), "down")
    return Button(ID, label, action, icon)
