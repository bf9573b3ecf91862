"""Smooth-edged shapes, in pixels."""

import io
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.hosts.desktop.painting.cache import cached
from game.ui.kit.geometry import Size
from game.ui.kit.theme import BLACK, WHITE, Colour, faded, hex_code, mix

_OVERSAMPLE = 4


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA, 32)


def opaque(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), 0, 32)


def svg(size: Size, body: str, view: Sequence[float] | None = None) -> Surface:
    """Draw SVG elements, stretching the `view` rectangle (by default, pixels) over the size."""
    picture = blank(size)
    width, height = picture.size
    x, y, w, h = view or (0, 0, width, height)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / w} {height / h}) translate({-x} {-y})">{body}</g></svg>'
    )
    # Copying puts the channels in the order that the fast blitters need.
    picture.blit(pygame.image.load(io.BytesIO(document.encode()), "shape.svg"))
    return picture


def gradient(size: Size, colours: Sequence[Colour], across: bool = False) -> Surface:
    """Evenly spaced colours from top to bottom, or from left to right."""
    stops = blank((1, len(colours)))
    for place, colour in enumerate(colours):
        stops.set_at((0, place), colour)
    line = pygame.transform.smoothscale(stops, (1, max(len(colours), size[0 if across else 1])))
    return pygame.transform.scale(pygame.transform.rotate(line, 90) if across else line, size)


def tint(picture: Surface, colours: Sequence[Colour], across: bool = False) -> Surface:
    """A copy of a white picture, coloured with a gradient."""
    tinted = gradient(picture.size, colours, across)
    tinted.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


def _stretch(tile: Surface, size: Size) -> Surface:
    """Grow a tile by repeating its middle row and column, which is far cheaper than drawing."""
    picture = blank(size)

    def bands(have: int, want: int) -> list[tuple[int, int, int, int]]:
        edge = min(have // 2, want // 2)
        middle = (have // 2, 1, edge, want - 2 * edge)
        return [(0, edge, 0, edge), middle, (have - edge, edge, want - edge, edge)]

    for from_x, from_w, x, w in bands(tile.width, picture.width):
        for from_y, from_h, y, h in bands(tile.height, picture.height):
            if w and h:
                piece = tile.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), picture.subsurface(x, y, w, h))
    return picture


@cached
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


def draw_rounded(
    size: Size, radius: int, fill: Colour, border: Colour | None = None, line: int = 1
) -> Surface:
    """A new rounded rectangle that the caller may draw on."""
    return _stretch(_corners(max(0, min(radius, min(size) // 2)), fill, border, line), size)


rounded = cached(draw_rounded)


@cached
def _blurred_corners(radius: int, spread: int, colour: Colour) -> Surface:
    side = 2 * (radius + 2 * spread) + 1
    scale = min(1.0, 8 / spread)  # Blurring is slow, and a blur loses nothing by being small.
    small = blank((round(side * scale),) * 2)
    small.fill(faded(colour, 0))
    body = small.get_rect().inflate(-2 * spread * scale, -2 * spread * scale)
    pygame.draw.rect(small, colour, body, border_radius=round(radius * scale))
    blurred = pygame.transform.gaussian_blur(small, max(1, round(spread * scale * 0.8)))
    return pygame.transform.smoothscale(blurred, (side, side))


def draw_halo(size: Size, radius: int, spread: int, colour: Colour) -> Surface:
    """A soft glow or shadow, `spread` larger on each side than the shape it surrounds."""
    tile = _blurred_corners(max(0, min(radius, min(size) // 2)), max(1, spread), colour)
    return _stretch(tile, (size[0] + 2 * spread, size[1] + 2 * spread))


halo = cached(draw_halo)


@cached
def spot(size: Size, colour: Colour) -> Surface:
    """A round light that fades to nothing at its edge."""
    small = blank((33, 33))
    strength = colour[3] / 255 if colour[3:] else 1
    for x in range(33):
        for y in range(33):
            nearness = max(0.0, 1 - ((x - 16) ** 2 + (y - 16) ** 2) / 256)
            small.set_at((x, y), faded(colour, strength * nearness**2))
    return pygame.transform.smoothscale(small, size)


@cached
def key_cap(size: Size, radius: int, lip: int, colour: Colour, outline: Colour | None) -> Surface:
    """An arcade button: a lit face standing on a darker lip."""
    picture = draw_rounded(size, radius, mix(colour, BLACK, 0.55))
    face = (size[0], max(1, size[1] - lip))
    line = max(1, radius // 8)
    mask = draw_rounded(face, radius, WHITE)
    picture.blit(tint(mask, (mix(colour, WHITE, 0.16), colour, mix(colour, BLACK, 0.14))))
    rim = draw_rounded(face, radius, (0, 0, 0, 0), WHITE, line * (2 if outline else 1))
    picture.blit(tint(rim, (outline,) * 2 if outline else (faded(WHITE, 0.35), faded(WHITE, 0))))
    return picture


@cached
def bar(size: Size, colours: tuple[Colour, ...]) -> Surface:
    return tint(draw_rounded(size, size[1] // 2, WHITE), colours, across=True)


@cached
def dashed(size: Size, radius: int, line: int, colour: Colour) -> Surface:
    """The outline of a place where cards may go."""
    picture = draw_rounded(size, radius, faded(BLACK, 0.16))
    edge = Rect((0, 0), size).inflate(-line, -line)
    outline = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{edge.w}" height="{edge.h}" rx="{radius}" '
        f'fill="none" stroke="{hex_code(colour)}" stroke-width="{line}" '
        f'stroke-dasharray="{line * 3} {line * 2.5}"/>'
    )
    picture.blit(svg(size, outline))
    return picture


@cached
def turned(picture: Surface, degrees: int) -> Surface:
    return pygame.transform.rotozoom(picture, degrees, 1)
