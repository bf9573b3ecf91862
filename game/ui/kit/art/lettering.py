"""Fits and wraps text in the game's two faces, with suits drawn as shapes. Sizes are in pixels."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from game.core.cards import SUIT_SYMBOLS
from game.ui.kit.art.icons import icon
from game.ui.kit.art.shapes import tint
from game.ui.kit.pictures import Face, Layers, Picture, Placed, Text, at, drawing, size_of
from game.ui.kit.theme import BLACK, WHITE, Colour, faded, mix

Measure = Callable[[str, Face, int], int]  # The host's: how wide some words are at a size.

LINE_HEIGHT = 1.2
_CAP_HEIGHT = 0.71  # Of both faces.
_SUIT_WIDTH = 0.8
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
_SUIT_OR_RUN = re.compile(f"[{''.join(_SUITS)}]|[^{''.join(_SUITS)}]+")
_BREAKS = (
    re.compile(r".+?(?:[/\\]|$)"),
    re.compile(r".+?(?:[-_]|$)"),
    re.compile(r".\.\w{1,8}$|."),  # Anywhere, except in a file's extension or just before it.
)


def _runs(text: str) -> list[str]:
    return _SUIT_OR_RUN.findall("".join(char if char.isprintable() else " " for char in text))


@lru_cache(maxsize=4096)
def width(measure: Measure, text: str, face: Face, px: int) -> int:
    return sum(
        round(px * _SUIT_WIDTH) if run in _SUITS else measure(run, face, px) for run in _runs(text)
    )


@lru_cache(maxsize=2048)
def fit(measure: Measure, text: str, face: Face, px: int, least: int, room: int) -> tuple[str, int]:
    """The text and size that fit `room`: smaller down to `least`, then cut short."""
    while (wide := width(measure, text, face, px)) > room and px > least:
        px = max(least, min(px - 1, px * room // wide))
    if wide > room:
        text = text[: len(text) * max(0, room) // wide + 2]
        while text and width(measure, text + "…", face, px) > room:
            text = text[:-1]
        text += "…"
    return text, px


@lru_cache(maxsize=512)
def wrap(measure: Measure, text: str, face: Face, px: int, room: int) -> tuple[str, ...]:
    def fits(words: str) -> bool:
        return width(measure, words, face, px) <= room

    lines = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split():
            for place, piece in enumerate(_pieces(word, fits, _BREAKS)):
                longer = (current + " " * (place == 0) + piece).lstrip()
                if current and not fits(longer):
                    lines.append(current)
                    longer = piece
                current = longer
        lines.append(current)
    return tuple(lines)


def _pieces(word: str, fits: Callable[[str], bool], breaks: Sequence[re.Pattern[str]]) -> list[str]:
    """A word too long for a line, such as a path, parted at the best places that make it fit."""
    if not breaks or fits(word):
        return [word]
    return [piece for part in breaks[0].findall(word) for piece in _pieces(part, fits, breaks[1:])]


@drawing
def line(measure: Measure, text: str, face: Face, px: int, colour: Colour) -> Picture:
    """One line, with its capitals centred vertically in the picture."""
    height = round(px * 1.36)
    baseline = round((height + px * _CAP_HEIGHT) / 2)
    parts, x = [], 0
    for run in _runs(text):
        wide = width(measure, run, face, px)
        if run in _SUITS:
            pip = icon((round(px * 0.76),) * 2, _SUITS[run], colour)
            parts.append(Placed(pip, (x + wide // 2, height // 2)))
        elif wide:
            parts.append(at(Text((wide, height), run, face, px, colour, baseline), x))
        x += wide
    return Layers((max(1, x), height), parts)


@drawing
def headline(measure: Measure, text: str, px: int, colour: Colour, side: Colour) -> Picture:
    """Sign-writer's lettering: a lit face on a solid block."""
    letters, depth = line(measure, text, Face.TITLE, px, WHITE), max(2, px // 11)
    wide, tall = size_of(letters)
    block = line(measure, text, Face.TITLE, px, side)
    shades = (WHITE, mix(colour, WHITE, 0.6), colour, mix(colour, side, 0.3), side)
    steps = range(depth, 0, -max(1, depth // 5))
    parts = (
        at(tint(letters, (faded(BLACK, 0.4),) * 2), depth, 2 * depth),
        *(at(block, step // 2, depth // 2 + step) for step in steps),
        at(tint(letters, shades), 0, depth // 2),
    )
    return Layers((wide + depth, tall + 2 * depth), parts)
