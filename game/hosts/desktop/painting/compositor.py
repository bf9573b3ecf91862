"""Paints a frame's items, touching only the pixels that differ from the frame before."""

from difflib import SequenceMatcher
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.kit.theme import BLACK, Colour

Bounds = tuple[int, int, int, int]
_NEAR = 120  # Pixels between patches, beyond which they are seldom worth joining.
_PATCH_COST = 20_000  # Pixels that are worth painting needlessly to save setting up a patch.
_WORTH_AVOIDING = 200_000  # Pixels.


class Item(NamedTuple):
    """A picture at (x, y), or a colour that multiplies what is under it, within `bounds`."""

    source: Surface | Colour
    x: int
    y: int
    bounds: Bounds
    alpha: int = 255
    multiply: bool = False


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Item] = []
        self._reach = 0  # The rows above this one hold what is shown.

    def forget(self) -> None:
        """Repaint everything next time, because the surface no longer holds the last frame."""
        self._reach = 0

    def paint(self, surface: Surface, items: list[Item], reach: int | None = None) -> list[Rect]:
        """Bring `surface` up to date, or its rows above `reach`. Returns the parts that changed."""
        width, reach = surface.width, surface.height if reach is None else reach
        changed = _changes(self._shown, items) if self._reach else set()
        rects = [Rect(item.bounds).clip(0, 0, width, self._reach) for item in changed]
        patches = _joined([*rects, Rect(0, self._reach, width, reach - self._reach)])
        self._shown, self._reach = items, reach
        bounds = [Rect(item.bounds) for item in items]
        covers = [
            box
            for item, box in zip(items, bounds, strict=True)
            if box.w * box.h > _WORTH_AVOIDING and _opaque(item)
        ]
        for patch in _cut_round(patches, covers):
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


def _cut_round(patches: list[Rect], covers: list[Rect]) -> list[Rect]:
    """Give each large opaque picture a patch of its own, so that nothing is painted under it."""
    for cover in covers:
        pieces = []
        for patch in patches:
            inner = patch.clip(cover)
            if inner.w * inner.h <= _WORTH_AVOIDING:
                pieces.append(patch)
                continue
            above = Rect(patch.x, patch.y, patch.w, inner.y - patch.y)
            below = Rect(patch.x, inner.bottom, patch.w, patch.bottom - inner.bottom)
            left = Rect(patch.x, inner.y, inner.x - patch.x, inner.h)
            right = Rect(inner.right, inner.y, patch.right - inner.right, inner.h)
            pieces += filter(None, (inner, above, below, left, right))
        patches = pieces
    return patches


def _opaque(item: Item) -> bool:
    source = item.source
    return item.alpha == 255 and isinstance(source, Surface) and not source.get_masks()[3]


def paint_item(surface: Surface, item: Item, area: Rect) -> None:
    source, x, y, _, alpha, multiply = item
    if isinstance(source, tuple):
        surface.fill(source, area, pygame.BLEND_RGB_MULT)
    elif multiply:
        surface.blit(source, area, area.move(-x, -y), pygame.BLEND_RGBA_MULT)
    elif alpha == 255:
        surface.blit(source, area, area.move(-x, -y))
    else:
        usual = source.get_alpha() if source.get_masks()[3] else None
        source.set_alpha(alpha)
        surface.blit(source, area, area.move(-x, -y))
        source.set_alpha(usual)


def _changes(before: list[Item], after: list[Item]) -> set[Item]:
    changed = set(before).symmetric_difference(after)
    stayed_before = [item for item in before if item not in changed]
    stayed_after = [item for item in after if item not in changed]
    if stayed_before != stayed_after:  # The same pictures, stacked in another order.
        matcher = SequenceMatcher(None, stayed_before, stayed_after, autojunk=False)
        for edit, start, end, new_start, new_end in matcher.get_opcodes():
            if edit != "equal":
                changed.update(stayed_before[start:end], stayed_after[new_start:new_end])
    return changed


def _joined(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: -rect.w * rect.h):
        while (other := _worth_joining(rect, patches)) is not None:
            rect.union_ip(patches.pop(other))
        patches.append(rect)
    return patches


def _worth_joining(rect: Rect, patches: list[Rect]) -> int | None:
    """Patches may overlap: painting a corner twice can be less work than all that spans them."""
    for index in rect.inflate(_NEAR, _NEAR).collidelistall(patches):
        other = patches[index]
        both = rect.union(other)
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + _PATCH_COST:
            return index
    return None
