from itertools import product

import pygame

from game.hosts.desktop.painting.surfaces import surface_of
from game.ui.kit.art.shapes import dashed
from game.ui.kit.theme import WHITE


def test_a_dashed_outline_is_on_every_side_and_never_strays_inside():
    for size in product(range(70, 74), range(160, 230)):
        ink = pygame.surfarray.array_alpha(surface_of(dashed(size, 10, 1, WHITE))) > 128
        assert all(0.4 < side[10:-10].mean() < 0.7 for side in (*ink[[0, -1]], *ink.T[[0, -1]]))
        assert not ink[6:-6, 6:-6].any(), size
