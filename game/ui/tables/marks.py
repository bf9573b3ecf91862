"""How any board draws attention to a card."""

from game.ui.frame import Frame
from game.ui.geometry import Box
from game.ui.render.cards import CORNER
from game.ui.theme import CLEAR, Colour


def light(frame: Frame, box: Box, colour: Colour, hollow: bool = False) -> None:
    """A `hollow` place has no card to hide the middle of the glow, so it gets a faint one."""
    radius = box.w * CORNER + 3
    frame.glow(box.inset(-3), colour, radius, 12, 0.22 if hollow else 1)
    frame.panel(box.inset(-3), CLEAR, colour, radius, 3)
