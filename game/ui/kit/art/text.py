"""Lines of text in the game's two faces, in pixels, with suits drawn as shapes."""

import io
import re
from enum import Enum
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.core.cards import SUIT_SYMBOLS
from game.hosts.desktop.painting.cache import cached
from game.resources import ASSETS
from game.ui.kit.art.icons import icon
from game.ui.kit.art.shapes import blank, tint
from game.ui.kit.theme import BLACK, WHITE, Colour, faded, mix

LINE_HEIGHT = 1.2
_CAP_HEIGHT = 0.71  # Of both faces.
_SUIT_WIDTH = 0.8
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_SUIT_OR_RUN = re.compile(f"[{''.join(_SUITS)}]|[^{''.join(_SUITS)}]+")


class Face(Enum):
    TITLE = "Bungee.ttf"
    BODY = "BarlowCondensed.ttf"


@cache
def _font_file(face: Face) -> bytes:
    pygame.font.init()
    return (ASSETS / "fonts" / face.value).read_bytes()


@lru_cache(maxsize=32)
def _font(face: Face, px: int) -> pygame.Font:
    # From memory, so that no size holds a file open.
    return pygame.Font(io.BytesIO(_font_file(face)), max(1, px))


def _runs(text: str) -> list[str]:
    return _SUIT_OR_RUN.findall("".join(char if char.isprintable() else " " for char in text))


def _run_width(run: str, face: Face, px: int) -> int:
    return round(px * _SUIT_WIDTH) if run in _SUITS else _font(face, px).size(run)[0]


@lru_cache(maxsize=4096)
def width(text: str, face: Face, px: int) -> int:
    return sum(_run_width(run, face, px) for run in _runs(text))


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, px: int, least: int, room: int) -> tuple[str, int]:
    """The text and size that fit `room`: smaller down to `least`, then cut short."""
    while px > least and width(text, face, px) > room:
        px = max(least, min(px - 1, px * room // width(text, face, px)))
    if width(text, face, px) > room:
        text = text[: len(text) * max(0, room) // width(text, face, px) + 2]
        while text and width(text + "…", face, px) > room:
            text = text[:-1]
        text += "…"
    return text, px


@lru_cache(maxsize=512)
def wrap(text: str, face: Face, px: int, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split():
            longer = f"{current} {word}".lstrip()
            if current and width(longer, face, px) > room:
                lines.append(current)
                longer = word
            current = longer
        lines.append(current)
    return tuple(lines)


@cached
def line(text: str, face: Face, px: int, colour: Colour) -> Surface:
    """One line, with its capitals centred vertically in the picture."""
    font = _font(face, px)
    picture = blank((width(text, face, px), round(px * 1.36)))
    baseline = round((picture.height + px * _CAP_HEIGHT) / 2)
    x = 0
    for run in _runs(text):
        run_width = _run_width(run, face, px)
        if run in _SUITS:
            pip = icon((round(px * 0.76),) * 2, _SUITS[run], colour)
            picture.blit(pip, pip.get_rect(center=(x + run_width / 2, picture.height / 2)))
        elif run_width:
            picture.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
        x += run_width
    return picture


@cached
def headline(text: str, px: int, colour: Colour, side: Colour) -> Surface:
    """Sign-writer's lettering: a lit face on a solid block."""
    letters = line(text, Face.TITLE, px, WHITE)
    depth = max(2, px // 11)
    picture = blank((letters.width + depth, letters.height + 2 * depth))
    picture.blit(tint(letters, (faded(BLACK, 0.4),) * 2), (depth, 2 * depth))
    block = tint(letters, (side, side))
    for step in range(depth, 0, -max(1, depth // 5)):
        picture.blit(block, (step // 2, depth // 2 + step))
    shades = (WHITE, mix(colour, WHITE, 0.6), colour, mix(colour, side, 0.3), side)
    picture.blit(tint(letters, shades), (0, depth // 2))
    return picture
