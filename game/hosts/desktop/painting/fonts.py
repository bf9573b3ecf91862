"""Measures and draws text."""

import io
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.hosts.desktop.painting.shapes import blank
from game.resources import ASSETS
from game.ui.kit.pictures import Face, Text


@cache
def _font_file(face: Face) -> bytes:
    pygame.font.init()
    return (ASSETS / "fonts" / face.value).read_bytes()


@lru_cache(maxsize=32)
def _font(face: Face, px: int) -> pygame.Font:
    # From memory, so that no size holds a file open.
    return pygame.Font(io.BytesIO(_font_file(face)), max(1, px))


def measure(words: str, face: Face, px: int) -> int:
    return _font(face, px).size(words)[0]


def text(picture: Text) -> Surface:
    font, surface = _font(picture.face, picture.px), blank(picture.size)
    top = picture.baseline - font.get_ascent()
    surface.blit(font.render(picture.words, True, picture.colour), (0, top))
    return surface
