"""The picture cache and the compositor."""

import pygame
import pytest

from game.ui.render import cache
from game.ui.render.compositor import Compositor
from tests.ui.tables import pixels
from tools.driver import Driver, desktop_app
from tools.monkey import Monkey


@pytest.mark.parametrize("page", [None, "daily", "scores", "help", "settings"])
def test_a_screen_never_pushes_its_own_pictures_out_of_the_cache(data_dir, page):
    with Driver(desktop_app((1920, 1080), data_dir)) as driver:
        driver.tap(*filter(None, [page]))
        driver.app.change_settings(reduced_motion=True)
        driver.settle()
        before = driver.app.frame.items
        driver.app.change_settings()  # Nothing is reused across a change of settings.
        assert driver.app.frame.items == before


def test_the_cache_forgets_what_has_not_been_used():
    paint = cache.cached(lambda number: pygame.Surface((1000, 1000)))
    first = paint(0)
    assert paint(0) is first
    for number in range(1, 60):
        cache.begin_frame()
        paint(number)
    assert paint(0) is not first


def test_repainting_the_differences_gives_the_whole_picture(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkey = Monkey(driver, 3, tmp_path)
    for _ in range(3):
        monkey.spree()
        driver.skip(1)
        whole = driver.app.display.canvas.copy()
        Compositor().paint(whole, driver.app.frame.items)
        assert pixels(driver) == pygame.image.tobytes(whole, "RGB")
