"""What lies behind every screen."""

import math

import pygame
from pygame import Surface

from game.core.cards import SUITS
from game.hosts.desktop.painting.cache import cached
from game.ui.kit.art.icons import icon
from game.ui.kit.art.shapes import opaque
from game.ui.kit.geometry import Size
from game.ui.kit.theme import WHITE, Theme, faded, mix

_GRID = 24


@cached
def backdrop(size: Size, theme: Theme) -> Surface:
    """A pool of light on a cloth with the four suits woven in."""
    light = opaque((_GRID + 1, _GRID + 1))
    for x in range(_GRID + 1):
        for y in range(_GRID + 1):
            distance = math.hypot(x / _GRID - 0.5, y / _GRID - 0.4)
            light.set_at((x, y), mix(theme.edge, theme.centre, math.exp(-5 * distance**2)))
    picture = pygame.transform.smoothscale(light, size)
    if not theme.stark:
        pitch = max(24, min(size) // 9)
        pips = [icon((pitch * 3 // 10,) * 2, suit, faded(WHITE, 0.035)) for suit in SUITS]
        picture.fblits(
            [
                (pips[(column + 2 * row) % 4], ((column - row % 2 / 2) * pitch, row * pitch * 0.6))
                for row in range(round(size[1] / pitch / 0.6) + 1)
                for column in range(size[0] // pitch + 2)
            ]
        )
    return picture
