"""Measures and draws text."""

import io
import unicodedata
from functools import cache, lru_cache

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
def _font_file(file: str) -> bytes:
    pygame.font.init()
    return (FONTS / file).read_bytes()


@lru_cache(maxsize=64)
def _opened(font: Font, px: int, script: str | None) -> pygame.Font:
    # From memory, so that no size holds a file open.
    opened = pygame.Font(io.BytesIO(_font_file(font.file)), max(1, px))
    if script:
        opened.set_script(script)
    if font.right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def measure(words: str, font: Font, px: int) -> int:
    return _opened(font, px, _script(words)).size(words)[0]


def text(picture: Text) -> Surface:
    font, surface = _opened(picture.font, picture.px, _script(picture.words)), blank(picture.size)
    top = picture.baseline - font.get_ascent()
    surface.blit(font.render(picture.words, True, picture.colour), (0, top))
    return surface
