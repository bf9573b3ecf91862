"""The visitor's switch for reach mode."""

from game.ui.kit.input.targets import Action
from game.ui.kit.theme import GREEN
from game.ui.kit.widgets.buttons import Button

NAME = "reach"


def reach_button(lowered: bool, action: Action) -> Button:
    label, icon = ("Raise screen", "expand") if lowered else ("Lower screen", "down")
    return Button(NAME, label, action, icon, GREEN)
