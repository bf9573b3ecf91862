"""How any board draws attention to a card."""

from game.ui.kit.art.cards import CORNER
from game.ui.kit.art.shapes import halo
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Size
from game.ui.kit.pictures import Picture, Rounded, at, drawing, stack
from game.ui.kit.theme import CLEAR, WHITE, Colour, faded


def light(frame: Frame, box: Box, colour: Colour) -> None:
    radius = box.w * CORNER + 3
    frame.paint(box.inset(-3), _glow, frame.px(radius), frame.px(12), colour)
    frame.panel(box.inset(-3), CLEAR, colour, radius, 3)


@drawing
def _glow(size: Size, radius: int, spread: int, colour: Colour) -> Picture:
    """Faint in the middle, which shows when the place is empty or its card is lifted."""
    glow = halo(size, radius, spread, colour)
    mask = Rounded(glow.size, radius + spread, faded(WHITE, 0.2), WHITE, spread)
    return stack(glow, at(mask, multiply=True))
