"""Paints a frame's items, touching only the pixels that differ from the frame before."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import compress, count
from operator import ne
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.kit.theme import BLACK, Colour

Bounds = tuple[int, int, int, int]
_PATCH_COST = 8000  # Pixels that are worth painting needlessly to save setting up a patch.


class Item(NamedTuple):
    """A picture at (x, y), or a colour that multiplies what is under it, within `bounds`."""

    source: Surface | Colour
    x: int
    y: int
    bounds: Bounds
    alpha: int = 255
    multiply: bool = False


def common_start(one: Sequence[object], other: Sequence[object]) -> int:
    """What moves is drawn last, so most of a frame is as it was, and needs no closer look."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] | None = None
        self._bounds: list[Rect] = []

    def forget(self) -> None:
        """Repaint everything next time, because the surface no longer holds the last frame."""
        self._shown = None

    def paint(self, surface: Surface, items: list[Item]) -> list[Rect]:
        """Bring `surface` up to date, and return the parts that changed."""
        same = common_start(self._shown or (), items)
        if self._shown is None:
            patches = [surface.get_rect()]
        else:
            patches = _damage(self._shown[same:], items[same:])
        self._shown, bounds = items, self._bounds
        bounds[same:] = [Rect(item.bounds) for item in items[same:]]
        for patch in patches:
            touched = patch.collidelistall(bounds)
            hidden = [
                place
                for place, index in enumerate(touched)
                if bounds[index].contains(patch) and _opaque(items[index])
            ]
            if not hidden:
                surface.fill(BLACK, patch)
            for index in touched[hidden[-1] if hidden else 0 :]:
                paint_item(surface, items[index], patch.clip(bounds[index]))
        return patches


def _opaque(item: Item) -> bool:
    source = item.source
    return item.alpha == 255 and isinstance(source, Surface) and not source.get_masks()[3]


def paint_item(surface: Surface, item: Item, area: Rect) -> None:
    source = item.source
    if not isinstance(source, Surface):
        surface.fill(source, area, pygame.BLEND_RGB_MULT)
    elif item.multiply:
        surface.blit(source, area, area.move(-item.x, -item.y), pygame.BLEND_RGBA_MULT)
    elif item.alpha == 255:
        surface.blit(source, area, area.move(-item.x, -item.y))
    else:
        usual = source.get_alpha() if source.get_masks()[3] else None
        source.set_alpha(item.alpha)
        surface.blit(source, area, area.move(-item.x, -item.y))
        source.set_alpha(usual)


def _damage(before: list[Item], after: list[Item]) -> list[Rect]:
    changed = set(before).symmetric_difference(after)
    stayed_before = [item for item in before if item not in changed]
    stayed_after = [item for item in after if item not in changed]
    if stayed_before != stayed_after:  # The same pictures, stacked in another order.
        matcher = SequenceMatcher(None, stayed_before, stayed_after, autojunk=False)
        for edit, start, end, new_start, new_end in matcher.get_opcodes():
            if edit != "equal":
                changed.update(stayed_before[start:end], stayed_after[new_start:new_end])
    patches: list[Rect] = []
    for rect in sorted((Rect(item.bounds) for item in changed), key=_area, reverse=True):
        while (other := _worth_joining(rect, patches)) is not None:
            rect.union_ip(patches.pop(other))
        patches.append(rect)
    return patches


def _worth_joining(rect: Rect, patches: list[Rect]) -> int | None:
    """Patches may overlap: painting a corner twice can be less work than all that spans them."""
    for index in rect.collidelistall(patches):
        if _area(rect.union(patches[index])) <= _area(rect) + _area(patches[index]) + _PATCH_COST:
            return index
    return None


def _area(rect: Rect) -> int:
    return rect.w * rect.h
