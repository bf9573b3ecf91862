"""Turns any picture into a surface, and a placed one into an item for the compositor."""

from math import floor

import pygame
from pygame import Rect, Surface

from game.hosts.cache import Cache
from game.hosts.desktop.painting import fonts, shapes
from game.hosts.desktop.painting.compositor import Item, paint_item
from game.ui.kit.pictures import (
    Drawing,
    Glow,
    Gradient,
    Layers,
    Picture,
    Placed,
    Rounded,
    Scaled,
    Shade,
    Svg,
    Text,
    at,
)

cache = Cache[Surface]()


def surface_of(picture: Picture) -> Surface:
    """Callers must not draw on the result."""
    return cache.get(picture) or cache.keep(
        picture, _draw(picture), isinstance(picture, Drawing) and picture.slow
    )


def _part(picture: Picture) -> Surface:
    """A piece of a larger picture is kept only if it has a name, and so may be used again."""
    return surface_of(picture) if isinstance(picture, Drawing) else _draw(picture)


def _draw(picture: Picture, solid: bool = False) -> Surface:
    match picture:
        case Drawing():
            return _draw(picture.build(*picture.args))
        case Layers():
            return _layers(picture)
        case Rounded():
            return shapes.rounded(picture)
        case Text():
            return fonts.text(picture)
        case Svg():
            return shapes.svg(picture)
        case Gradient():
            return shapes.gradient(picture, solid)
        case Glow():
            return shapes.glow(picture)
        case Scaled(size, whole, crop):
            source = _part(whole)
            return pygame.transform.smoothscale(source.subsurface(crop) if crop else source, size)
        case Shade():
            raise TypeError("a shade has no pixels of its own")


def _layers(layers: Layers) -> Surface:
    parts = layers.parts
    first = parts[0].picture if parts else None
    # Starting from the bottom layer itself saves blending it onto nothing.
    base = Gradient if layers.opaque else Gradient | Rounded | Svg | Text | Layers
    if isinstance(first, base) and first.size == layers.size and parts[0] == at(first):
        surface, parts = _draw(first, layers.opaque), parts[1:]
    else:
        surface = (shapes.opaque if layers.opaque else shapes.blank)(layers.size)
    for placed in parts:
        if item := item_of(placed, keep=False):
            paint_item(surface, item, Rect(item.bounds))
    return surface


def item_of(placed: Placed, keep: bool = True) -> Item | None:
    """None if it is wholly clipped."""
    picture, (across, down), clip, opacity, angle, scale, multiply = placed
    source: Surface | tuple[int, ...]
    if isinstance(picture, Shade):
        source, (width, height) = (round(255 * (1 - picture.darkness)),) * 3, picture.size
    else:
        source = surface_of(picture) if keep else _part(picture)
        if angle:
            source = cache.get(key := (picture, angle)) or cache.keep(
                key, pygame.transform.rotozoom(source, angle, 1)
            )
        if scale:
            size = (max(1, round(side * by)) for side, by in zip(source.size, scale, strict=True))
            source = pygame.transform.scale(source, tuple(size))
        width, height = source.size
    x, y = floor(across - width / 2 + 0.501), floor(down - height / 2 + 0.501)
    seen = Rect(x, y, width, height)
    if clip and not (seen := seen.clip(clip)):
        return None
    bounds = seen.x, seen.y, seen.w, seen.h
    return Item(source, x, y, bounds, min(255, round(255 * opacity)), multiply)
