"""Measures and draws text."""

import io
import unicodedata
from functools import cache

import pygame
from pygame import Surface

from game.hosts.desktop.painting.shapes import blank
from game.ui.kit.art.typefaces import FONTS
from game.ui.kit.pictures import Font, Text

# HarfBuzz joins and reorders letters only if it is told their script. All but the first of these
# can come only from a kiosk's own font.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


def _script(words: str) -> str | None:
    names = (unicodedata.name(char, "") for char in words if not char.isascii())
    return next(filter(None, (_SHAPED.get(name.partition(" ")[0]) for name in names)), None)


@cache
def _opened(font: Font, script: str | None) -> pygame.Font:
    pygame.font.init()
    # From memory, since a kiosk's own font may be on a drive that is then taken away.
    opened = pygame.Font(io.BytesIO((FONTS / font.file).read_bytes()))
    if script:
        opened.set_script(script)
    if font.right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def _ready_for(words: str, font: Font, px: int) -> pygame.Font:
    opened = _opened(font, _script(words))
    if opened.point_size != px:  # Setting it throws away the glyphs that have been drawn.
        opened.point_size = max(1, px)
    return opened


def measure(words: str, font: Font, px: int) -> int:
    return _ready_for(words, font, px).size(words)[0]


def text(picture: Text) -> Surface:
    font, surface = _ready_for(picture.words, picture.font, picture.px), blank(picture.size)
    top = picture.baseline - font.get_ascent()
    surface.blit(font.render(picture.words, True, picture.colour), (0, top))
    return surface
