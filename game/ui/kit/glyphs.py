"""Which characters the game's fonts can draw, found out with no window."""

from PIL import ImageFont

from game.core.cards import SUIT_SYMBOLS
from game.resources import ASSETS

_IN_NO_FONT = "\uffff"


def undrawable(text: str) -> list[str]:
    """The characters that the body face would draw as boxes. Suits are drawn as shapes."""
    font = ImageFont.truetype(
        ASSETS / "fonts" / "BarlowCondensed.ttf", 32, layout_engine=ImageFont.Layout.BASIC
    )
    box = bytes(font.getmask(_IN_NO_FONT))
    return [
        char
        for char in dict.fromkeys(text)
        if char not in SUIT_SYMBOLS.values() and bytes(font.getmask(char)) == box
    ]
