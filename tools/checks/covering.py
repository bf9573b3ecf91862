"""Finds text and cards' ranks that something is drawn over."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ui.kit.art.cards import card_back, card_face
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.pictures import (
    Drawing,
    Glow,
    Gradient,
    Layers,
    Picture,
    Placed,
    Rounded,
    Shade,
    Text,
    size_of,
)
from game.ui.kit.theme import Colour

_GRAZE = 2.0  # Units. Lettering does not quite fill its box.
_CAPITALS = 0.72  # Their height, as a share of the type size.


class _Ink(NamedTuple):
    """Something painted, with its box in pixels."""

    name: str
    box: Box
    read: bool = False


def covered(frame: Frame) -> list[str]:
    """A frame in motion has no such faults: cards and sparks are meant to fly over things."""
    if frame.moving:
        return []
    inks = list(_inks(frame))
    found = (
        f"{over.name} covers {under.name}"
        for number, under in enumerate(inks)
        if under.read
        for over in inks[number + 1 :]
        if min(under.box.clip(over.box)[2:]) > _GRAZE * frame.unit
    )
    return list(dict.fromkeys(found))


def _inks(frame: Frame) -> Iterator[_Ink]:
    """From the bottom up, leaving out any passing notice, and what a dialog or spotlight dims."""
    labels, items = {id(label.item): label for label in frame.labels}, frame.items
    half = math.prod(frame.size(frame.box)) / 2
    shades = (n for n, item in enumerate(items) if _is_shade(item.picture, half))
    for item in items[max(shades, default=0) : frame.notice_from]:
        if label := labels.get(id(item)):
            yield _Ink(repr(label.text), _visible(item, frame.rect(label.box)), read=True)
        elif _is_card(item.picture):
            yield from _card(item)
        elif _is_solid(item.picture):
            yield _Ink("a mark", _visible(item, Box.around(item.centre, *size_of(item.picture))))


def _is_shade(picture: Picture, least: float) -> bool:
    return isinstance(picture, Shade) and math.prod(picture.size) > least


def _is_card(picture: Picture) -> bool:
    names = card_face.__name__, card_back.__name__
    return isinstance(picture, Drawing) and picture.build.__name__ in names


def _card(item: Placed) -> Iterator[_Ink]:
    assert isinstance(item.picture, Drawing)
    size, face = item.picture.args[0], _built(item.picture)
    assert isinstance(size, tuple) and isinstance(face, Layers)
    yield _Ink("a card", _visible(item, Box.around(item.centre, *size)))
    corner = Box.around(item.centre, *face.size)
    for part in face.parts:
        line = _built(part.picture)
        if isinstance(line, Layers) and isinstance(rank := line.parts[0].picture, Text):
            box = Box.around(part.centre, rank.size[0], rank.px * _CAPITALS)
            box = _visible(item, box.moved(corner.x, corner.y))
            yield _Ink(f"the rank {rank.words}", box, read=True)


def _built(picture: Picture) -> Picture:
    return _built(picture.build(*picture.args)) if isinstance(picture, Drawing) else picture


def _is_solid(picture: Picture) -> bool:
    """Glows, shades, washes and bare outlines can be read through."""
    match _built(picture):
        case Glow() | Shade():
            return False
        case Rounded(fill=fill):
            return _is_opaque(fill)
        case Gradient(rows=rows):
            return all(_is_opaque(colour) for row in rows for colour in row)
        case Layers(parts=parts):
            return any(_is_solid(part.picture) for part in parts if not part.multiply)
    return True


def _is_opaque(colour: Colour) -> bool:
    return min(colour[3:], default=255) > 127


def _visible(item: Placed, box: Box) -> Box:
    return box.clip(item.clip) if item.clip else box
