"""The simple pictures, as new surfaces."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.kit.geometry import Size
from game.ui.kit.pictures import Glow, Gradient, Rounded, Svg
from game.ui.kit.theme import Colour, faded

_OVERSAMPLE = 4


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA, 32)


def opaque(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), 0, 32)


def svg(picture: Svg) -> Surface:
    surface = blank(picture.size)
    width, height = surface.size
    x, y, w, h = picture.view or (0, 0, width, height)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / w} {height / h}) translate({-x} {-y})">'
        f"{picture.body}</g></svg>"
    )
    # Copying puts the channels in the order that the fast blitters need. Blending would be slow.
    loaded = pygame.image.load(io.BytesIO(document.encode()), "shape.svg")
    loaded.set_alpha(None)
    surface.blit(loaded)
    return surface


def gradient(picture: Gradient, solid: bool) -> Surface:
    size, rows = picture
    stops = (opaque if solid else blank)((len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            stops.set_at((x, y), colour)
    # Smoothing is slow, so it is done only in the directions in which the colour changes.
    smooth = [max(n, side) if n > 1 else 1 for n, side in zip(stops.size, size, strict=True)]
    smoothed = pygame.transform.smoothscale(stops, smooth)
    return smoothed if smoothed.size == size else pygame.transform.scale(smoothed, size)


def _stretch(tile: Surface, size: Size) -> Surface:
    """Grow a tile by repeating its middle row and column, which is far cheaper than drawing."""
    surface = blank(size)

    def bands(have: int, want: int) -> list[tuple[int, int, int, int]]:
        edge = min(have // 2, want // 2)
        middle = (have // 2, 1, edge, want - 2 * edge)
        return [(0, edge, 0, edge), middle, (have - edge, edge, want - edge, edge)]

    for from_x, from_w, x, w in bands(tile.width, surface.width):
        for from_y, from_h, y, h in bands(tile.height, surface.height):
            if w and h:
                piece = tile.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), surface.subsurface(x, y, w, h))
    return surface


@lru_cache(maxsize=128)
def _corners(radius: int, fill: Colour, border: Colour | None, line: int) -> Surface:
    side = 2 * max(radius, line) + 3
    large = blank((side * _OVERSAMPLE,) * 2)
    large.fill(faded(border or fill, 0))  # Or the edge would blend towards black.
    whole = large.get_rect()
    pygame.draw.rect(large, border or fill, whole, border_radius=radius * _OVERSAMPLE)
    if border:
        inner = whole.inflate(-2 * line * _OVERSAMPLE, -2 * line * _OVERSAMPLE)
        inside = faded(border, 0) if fill[3:] == (0,) else fill
        pygame.draw.rect(large, inside, inner, border_radius=max(0, radius - line) * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (side, side))


def rounded(picture: Rounded) -> Surface:
    size, radius, fill, border, line = picture
    return _stretch(_corners(max(0, min(radius, min(size) // 2)), fill, border, line), size)


@lru_cache(maxsize=16)
def _blurred_corners(radius: int, spread: int, colour: Colour) -> Surface:
    side = 2 * (radius + 2 * spread) + 1
    scale = min(1.0, 8 / spread)  # Blurring is slow, and a blur loses nothing by being small.
    small = blank((round(side * scale),) * 2)
    small.fill(faded(colour, 0))
    body = small.get_rect().inflate(-2 * spread * scale, -2 * spread * scale)
    pygame.draw.rect(small, colour, body, border_radius=round(radius * scale))
    blurred = pygame.transform.gaussian_blur(small, max(1, round(spread * scale * 0.8)))
    return pygame.transform.smoothscale(blurred, (side, side))


def glow(picture: Glow) -> Surface:
    size, radius, spread, colour = picture
    radius = max(0, min(radius, min(size) // 2 - spread))
    return _stretch(_blurred_corners(radius, max(1, spread), colour), size)
