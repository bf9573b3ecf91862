import gc
import random
import tracemalloc
from contextlib import closing

import pygame
import pytest

from game.hosts.desktop.film.animation import Gif, WebP

SIZE = (200, 200)


@pytest.mark.parametrize("kind", [Gif, WebP])
def test_written_frames_are_freed_without_a_collection_of_garbage(kind, tmp_path):
    chance, path = random.Random(1), tmp_path / "film"

    def add_noise(frames):
        for _ in range(frames):
            noise = chance.randbytes(3 * SIZE[0] * SIZE[1])
            encoder.add(pygame.image.frombytes(noise, SIZE, "RGB").convert(32), True)

    pygame.display.init()
    with closing(kind(path, SIZE)) as encoder:
        add_noise(2)
        gc.disable()
        tracemalloc.start()
        try:
            add_noise(40)
            held = tracemalloc.get_traced_memory()[0]
        finally:
            tracemalloc.stop()
            gc.enable()
    assert held < path.stat().st_size / 4
