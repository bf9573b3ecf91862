"""The four ladders: every sequence, how far it has climbed, and which rungs are promised."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.core.cards import Card, rank_label
from game.core.text import tr
from game.solitaires.calculation.engine.loops import Job, Link, Loop
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import FOUNDATIONS, foundation_name
from game.solitaires.calculation.table.tags import draw_dots
from game.solitaires.calculation.words.loops import rung_number
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.pictures import Face
from game.ui.kit.theme import (
    CLEAR,
    CREAM,
    FOUNDATION_COLOURS,
    HEADING,
    INK,
    LARGE,
    SMALL,
    WHITE,
    Colour,
    mix,
)

_FEWEST_RUNGS = 7
_TWO_LINES = 25.0  # A rung this tall has room for its pile's name under its rank.


class _Look(Enum):
    PASSED = auto()
    WANTED = auto()
    LATER = auto()
    FAINT = auto()


class _Rung(NamedTuple):
    ladder: int
    rank: int
    look: _Look
    pile: int  # That of the card to which it is promised, from 1, or else 0.
    landing: bool = False  # The card in hand could take it.


def _shown(box: Box, books: Books) -> range:
    """Across a phone, the rungs that every ladder has passed give their room to the others."""
    view = books.view
    passed = min(*map(len, view.foundations), view.ranks - _FEWEST_RUNGS)
    return range(max(0, passed) if box.w > box.h else 0, view.ranks)


@lru_cache(maxsize=4)
def _lanes(box: Box, rungs: int) -> list[list[Box]]:
    """The lane of numbers, then one for each foundation. Each has a heading, then its rungs."""
    lanes = (0.66, *[1] * FOUNDATIONS)
    if box.h > box.w:
        return [lane.rows(rungs + 1, 3) for lane in box.inset(4, 6).columns(lanes, 2.5)]
    return [lane.columns((1.3, *[1] * rungs), 1.5) for lane in box.inset(3).rows(lanes, 1.5)]


def _cells(box: Box, shown: range) -> Iterator[tuple[Job, Box]]:
    for ladder, (_, *cells) in enumerate(_lanes(box, len(shown))[1:]):
        yield from ((Job(ladder, rung), cell) for rung, cell in zip(shown, cells, strict=True))


def _type_size(cell: Box) -> float:
    return min(cell.h * 0.8, cell.w * 0.56, max(HEADING, cell.h * 0.5))


def nearest_card(box: Box, books: Books, point: Point) -> Card | None:
    """The card that has, or could take, the nearest rung. Rungs are too small to aim at."""
    cells = dict(_cells(box, _shown(box, books)))
    cards = {job: card for card in books.untagged for job in books.rungs(card)} | books.promised
    job = min(cards, key=lambda job: math.dist(cells[job].centre, point), default=None)
    return cards[job] if job else None


def draw_ladders(frame: Frame, box: Box, books: Books, framed: Card | None) -> None:
    """The rungs that the `framed` card could take stand out."""
    shown = _shown(box, books)
    frame.still(_draw_margins, box, shown)
    for job, cell in _cells(box, shown):
        ladder, height = job
        rank, climbed = books.rules.sequences[ladder][height], len(books.view.foundations[ladder])
        look = _Look.WANTED if height == climbed else _Look.LATER
        look = _Look.PASSED if height < climbed else look
        card = books.promised.get(job)
        landing = height >= climbed and framed is not None and rank == framed.rank
        landing = landing and card in (None, framed)
        pile = books.piles[card] + 1 if card else 0
        frame.still(_draw_rung, cell, _Rung(ladder, rank, look, pile, landing))


def draw_loop_ladders(frame: Frame, box: Box, books: Books, loop: Loop) -> None:
    """Only the loop's rungs are lit, each joined to the earlier one that it waits for."""
    shown = range(books.rules.ranks)
    _draw_margins(frame, box, shown)
    cells = dict(_cells(box, shown))
    piles = {member.job: books.piles[member.card] + 1 for member in loop.members}
    for job, cell in cells.items():
        rank = books.rules.sequences[job.ladder][job.rung]
        frame.still(_draw_rung, cell, _Rung(job.ladder, rank, _Look.FAINT, piles.get(job, 0)))
    for member, awaited in zip(loop.members, loop.members[1:], strict=False):
        if member.link is Link.WAITS_FOR:
            first, last = cells[awaited.job], cells[member.job]
            span = first._replace(w=last.right - first.x, h=last.bottom - first.y)
            colour = FOUNDATION_COLOURS[member.job.ladder]
            frame.panel(span.inset(-1), CLEAR, colour, min(7, first.h / 3), 2)


def _draw_margins(frame: Frame, box: Box, shown: range) -> None:
    frame.panel(box, radius=12 if box.h > box.w else 8)
    (_, *numbers), *lanes = _lanes(box, len(shown))
    size = min(LARGE, numbers[0].w * 0.68, numbers[0].h * 1.1)
    for rung, cell in zip(shown, numbers, strict=True):
        frame.text(rung_number(rung), cell, size, frame.theme.muted)
    for ladder, (head, *_) in enumerate(lanes):
        name, colour = foundation_name(ladder), FOUNDATION_COLOURS[ladder]
        room = head.inset(head.w * 0.04, 0)
        if frame.least_width(name) <= room.w:
            frame.text(name, room, min(HEADING, room.w * 0.5), colour)
        else:
            draw_dots(frame, room, ladder + 1, colour)


def _draw_rung(frame: Frame, box: Box, rung: _Rung) -> None:
    """A promised rung looks like the card that is waiting for it, and names that card's pile."""
    ladder, rank, look, pile, landing = rung
    theme, colour = frame.theme, FOUNDATION_COLOURS[ladder]
    edge: Colour | None = WHITE if landing else None
    fill, ink = {
        _Look.PASSED: (mix(theme.panel, colour, 0.14), mix(theme.panel, colour, 0.74)),
        _Look.WANTED: (colour, INK),
        _Look.LATER: (theme.raised, theme.text),
        _Look.FAINT: (mix(theme.panel, theme.raised, 0.5), mix(theme.panel, theme.muted, 0.7)),
    }[look]
    size, radius = _type_size(box) * (0.8 if look is _Look.PASSED else 1), min(6, box.h / 4)
    if not pile:
        frame.panel(box, fill, edge, radius, 2)
        frame.title(rank_label(rank), box, size, ink)
        return
    if landing:
        frame.panel(box.inset(-1.5), WHITE, radius=radius + 1)
    frame.panel(box, colour if look is _Look.WANTED else CREAM, radius=radius)
    words, label = tr("Pile {pile}", pile=pile), rank_label(rank)
    if box.h >= _TWO_LINES and frame.least_width(words) <= box.w - 2:
        badge, room = box.cut_bottom(max(box.h * 0.42, 12))
    else:
        words, (badge, room) = str(pile), box.cut_right(box.w * 0.44)
    # Its own ground keeps the pile's number from running on from the rank.
    frame.panel(badge.inset(0.8), INK, radius=radius * 0.6)
    frame.text(words, badge, max(size * 0.75, SMALL), theme.muted)
    fits = frame.least_width(label, Face.TITLE) <= room.w - 1
    frame.text(label, room, size, INK, Face.TITLE if fits else Face.BODY)
