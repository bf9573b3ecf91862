"""Card faces and backs, drawn at the screen's own resolution."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.cards import JACK, Card, rank_label
from game.hosts.desktop.painting.cache import cached
from game.resources import ASSETS
from game.ui.kit.art import text
from game.ui.kit.art.icons import icon
from game.ui.kit.art.shapes import blank, draw_rounded, halo, rounded, svg, tint
from game.ui.kit.geometry import Size
from game.ui.kit.theme import (
    BLACK,
    CLEAR,
    CREAM,
    GOLD,
    INK,
    RED,
    WHITE,
    Colour,
    faded,
    hex_code,
    mix,
    rgb,
)

ASPECT = 1.4
CORNER = 0.085  # These are fractions of the card's width.
STRIP = 0.33  # How much of a covered card must show for its full-size index to be read.
_SHADOW = 0.06
_MARGIN = 0.07
_SMALLEST_COURT = 200  # Pixels.
_COURT_VIEW = (-82, -130, 164, 176)  # The upper figure, in the drawing's own units.
_BIG_PIP = re.compile(r'(scale\(0\.0464 [^>]*><g><path d="[^"]*")[^/]*')
_FOUR_COLOURS = {"D": rgb("#1259d6"), "C": rgb("#0a7d3b")}


class DeckStyle(NamedTuple):
    back: Colour
    four_colour: bool = False
    large_print: bool = False
    stark: bool = False

    def ink(self, suit: str) -> Colour:
        if self.four_colour and suit in _FOUR_COLOURS:
            return _FOUR_COLOURS[suit]
        if suit in "DH":
            return rgb("#c00020") if self.stark else RED
        return BLACK if self.stark else INK

    @property
    def index_scale(self) -> float:
        return 1.25 if self.large_print else 1.0


@cached
def _blank_card(size: Size, stark: bool) -> Surface:
    """A card's paper, centred on its shadow."""
    radius, spread = round(size[0] * CORNER), max(2, round(size[0] * _SHADOW))
    shadow = halo(size, radius, spread, faded(BLACK, 0.6))
    picture = blank(shadow.size)
    picture.blit(shadow, (0, spread // 5))
    paper = draw_rounded(size, radius, WHITE, rgb("#555555" if stark else "#d8d4dc"))
    shades = (WHITE, WHITE) if stark else (CREAM, CREAM, rgb("#f1e8d2"))
    picture.blit(tint(paper, shades), (spread, spread))
    return picture


@lru_cache(maxsize=24)
def _court(card: Card, width: int, ink: Colour) -> Surface:
    drawing = (ASSETS / "courts" / f"{card.suit}{str(card)[0].lower()}.svg").read_text("utf-8")
    body = re.sub(r"</?svg[^>]*>|<rect[^>]*>", "", drawing)
    body = _BIG_PIP.sub(rf'\1 fill="{hex_code(ink)}"', body)
    return svg((width, round(width * _COURT_VIEW[3] / _COURT_VIEW[2])), body, _COURT_VIEW)


def court(card: Card, card_width: int, style: DeckStyle) -> Surface:
    """Drawing a court takes a whole frame, so one drawing is kept for every size up to its own."""
    doublings = max(0, math.ceil(math.log2(card_width * (1 - 2 * _MARGIN) / _SMALLEST_COURT)))
    return _court(card, _SMALLEST_COURT * 2**doublings, style.ink(card.suit))


def _portrait(drawing: Surface, size: Size) -> Surface:
    scale = max(size[0] / drawing.width, size[1] / drawing.height)
    crop = Rect(0, 0, size[0] / scale, size[1] / scale).move_to(centerx=drawing.width // 2)
    radius = max(1, size[0] // 16)
    picture = blank(size)
    picture.fill(WHITE)
    picture.blit(pygame.transform.smoothscale(drawing.subsurface(crop), size))
    picture.blit(rounded(size, radius, CLEAR, rgb("#b9b2c9"), max(1, size[0] // 90)))
    picture.blit(rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def card_face(size: Size, card: Card, style: DeckStyle, index: float = 1.0) -> Surface:
    """A face with its shadow. A smaller `index` shrinks the top strip for a crowded pile."""
    picture = _blank_card(size, style.stark).copy()
    paper = Rect((0, 0), size).move_to(center=picture.get_rect().center)
    ink = style.ink(card.suit)
    strip = min(size[0] * STRIP * index * style.index_scale, size[1] * 0.62)
    margin = size[0] * _MARGIN
    middle = paper.top + strip * 0.54
    pip = icon((round(strip * 0.7),) * 2, card.suit, ink)
    picture.blit(pip, pip.get_rect(midright=(paper.right - margin, middle)))
    label, room = rank_label(card.rank), round(size[0] - pip.width - 2.2 * margin)
    _, px = text.fit(label, text.Face.TITLE, round(strip * 0.94), 1, room)
    rank = text.line(label, text.Face.TITLE, px, ink)
    picture.blit(rank, rank.get_rect(midleft=(paper.left + margin, middle)))

    art = Rect(paper.x + margin, paper.y + strip * 1.06, size[0] - 2 * margin, 0)
    art.height = round(paper.bottom - margin - art.top)
    if index < 1 or art.height < 6:
        return picture
    if card.rank >= JACK and art.height > art.width * 0.4:
        picture.blit(_portrait(court(card, size[0], style), art.size), art)
    else:
        pip = icon((round(min(art.width * 0.72, art.height * 0.88)),) * 2, card.suit, ink)
        picture.blit(pip, pip.get_rect(center=art.move(0, -art.height * 0.03).center))
    return picture


def rays(count: int, reach: float) -> str:
    """The path of a sunburst around the origin."""
    turns = [math.tau * step / (2 * count) for step in range(2 * count)]
    tips = [f"{reach * math.cos(turn):.1f} {reach * math.sin(turn):.1f}" for turn in turns]
    return "".join(f"M0 0L{a}L{b}Z" for a, b in zip(tips[::2], tips[1::2], strict=True))


@cached
def card_back(size: Size, style: DeckStyle) -> Surface:
    picture = _blank_card(size, style.stark).copy()
    border = max(2, round(size[0] * 0.045))
    inner = (max(1, size[0] - 2 * border), max(1, size[1] - 2 * border))
    height = 100 * inner[1] / inner[0]
    gold, dark = hex_code(GOLD), hex_code(mix(style.back, BLACK, 0.72))
    design = svg(
        inner,
        f'<rect x="-60" y="-100" width="120" height="200" fill="{hex_code(style.back)}"/>'
        f'<path d="{rays(12, 130)}" fill="#000" opacity="0.22"/>'
        f'<rect x="-44" y="{6 - height / 2}" width="88" height="{height - 12}" rx="4" fill="none" '
        f'stroke="{gold}" stroke-width="1.2" opacity="0.7"/>'
        f'<circle r="26" fill="{dark}" stroke="{gold}" stroke-width="3"/>',
        (-50, -height / 2, 100, height),
    )
    monogram = text.line("LO", text.Face.TITLE, round(inner[0] * 0.24), GOLD)
    design.blit(monogram, monogram.get_rect(center=design.get_rect().center))
    design.blit(rounded(inner, border, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(design, design.get_rect(center=picture.get_rect().center))
    return picture
