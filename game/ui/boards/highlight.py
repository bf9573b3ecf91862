"""How any board draws attention to a card."""

from pygame import Rect, Surface, draw

from game.hosts.desktop.painting.cache import cached
from game.ui.kit.art.cards import CORNER
from game.ui.kit.art.shapes import draw_halo
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Size
from game.ui.kit.theme import CLEAR, Colour, faded


def light(frame: Frame, box: Box, colour: Colour) -> None:
    radius = box.w * CORNER + 3
    frame.paint(box.inset(-3), _glow, frame.px(radius), frame.px(12), colour)
    frame.panel(box.inset(-3), CLEAR, colour, radius, 3)


@cached
def _glow(size: Size, radius: int, spread: int, colour: Colour) -> Surface:
    """Faint in the middle, which shows when the place is empty or its card is lifted."""
    picture = draw_halo(size, radius, spread, colour)
    draw.rect(picture, faded(colour, 0.2), Rect((spread, spread), size), border_radius=radius)
    return picture
