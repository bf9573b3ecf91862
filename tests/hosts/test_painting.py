"""The picture cache and the compositor."""

import math
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from shutil import which

import pygame
import pytest
from PIL import ImageGrab

from game.hosts.cache import Cache
from game.hosts.desktop.painting import painter, picture_maker, surfaces
from game.hosts.desktop.painting.compositor import Compositor, Item
from game.hosts.desktop.painting.painter import Painter
from game.hosts.desktop.painting.surfaces import surface_of
from game.storage.settings import Settings
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.pictures import Rounded, Shade
from tests.ui.tables import pixels
from tools.checks.monkey import Monkey
from tools.playing.bare_host import BareHost
from tools.playing.driver import Driver, desktop_app
from tools.playing.xserver import x_screen


def pictures(driver):
    return [item for item in driver.app.screen.frame.items if not isinstance(item.picture, Shade)]


@pytest.mark.parametrize("page", [None, "daily", "scores", "help", "settings"])
def test_a_screen_never_pushes_its_own_pictures_out_of_the_cache(data_dir, page):
    with Driver(desktop_app((1920, 1080), data_dir)) as driver:
        driver.tap(*filter(None, [page]))
        driver.app.preferences.change(reduced_motion=True)
        driver.settle()
        before = [surface_of(item.picture) for item in pictures(driver)]
        driver.app.preferences.change()  # Nothing is reused across a change of settings.
        driver.send()
        assert [surface_of(item.picture) for item in pictures(driver)] == before


def test_the_cache_forgets_what_has_not_been_used():
    cache = Cache()
    on_screen = cache.keep("held", pygame.Surface((1000, 1000)))
    for number in range(20):
        cache.begin_frame((800, 480))
        cache.keep(number, pygame.Surface((1000, 1000)))
    assert cache.get(19) and cache.get(0) is None
    assert cache.get("held") is on_screen


def test_repainting_the_differences_gives_the_whole_picture(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkey = Monkey(driver, 3, tmp_path)
    for _ in range(3):
        monkey.spree()
        driver.skip(1)
        whole = driver.app.host.display.canvas.copy()
        Painter().paint(whole, driver.app.screen.frame)
        assert pixels(driver) == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("rows_a_second", [1, math.inf], ids=["time to spare", "no time"])
def test_a_paced_wipe_shows_no_unfinished_row_and_ends_in_the_whole_picture(
    driver, monkeypatch, rows_a_second
):
    monkeypatch.setattr(painter, "_ROWS_A_SECOND", rows_a_second)
    monkeypatch.setattr(picture_maker, "cache", fresh := Cache())
    monkeypatch.setattr(painter, "cache", fresh)
    monkeypatch.setattr(surfaces, "cache", fresh)
    app, canvas = driver.app, driver.app.host.display.canvas
    app.host.painter.paced = True
    old, shown = canvas.copy(), []
    app.open(routes.Settings())
    while not shown or app.screen.frame.fade:
        driver.send()
        shown.append(canvas.copy())
    Painter().paint(new := canvas.copy(), app.screen.frame)
    assert pixels(driver) == pygame.image.tobytes(new, "RGB")
    before, after = (pygame.surfarray.array3d(each).astype(int) for each in (old, new))
    for each in map(pygame.surfarray.array3d, shown):  # Every pixel lies between the two.
        assert (abs(each - before) + abs(each - after) <= abs(before - after) + 4).all()


def test_late_thumbnails_turn_up_with_no_further_input(driver):
    app, painter = driver.app, driver.app.host.painter
    painter.paced = True
    app.open(routes.Library())
    driver.wait(0.5)
    while painter.behind:
        driver.send()
    Painter().paint(whole := app.host.display.canvas.copy(), app.screen.frame)
    assert pixels(driver) == pygame.image.tobytes(whole, "RGB")


def test_raising_one_picture_repaints_only_that_one():
    picture, canvas, compositor = pygame.Surface((9, 9)), pygame.Surface((900, 9)), Compositor()
    items = [Item(picture, x, 0, (x, 0, 9, 9)) for x in range(0, 900, 100)]
    compositor.paint(canvas, items)
    assert compositor.paint(canvas, [*items[1:], items[0]]) == [items[0].bounds]


def play_and_compare_with_the_screen(data_dir, rotation):
    with x_screen((800, 480)) as environment:
        os.environ.update(environment)
        app = desktop_app((800, 480), data_dir, fullscreen=True, rotation=rotation)
        with Driver(app) as driver:
            driver.tap("set up calculation", "custom", "ranks 13", "deal no.", "key 7", "done")
            driver.send(*pygame.event.get())
            driver.settle()
            driver.tap("stock", "w2", "stock")
            drawn = pygame.transform.rotate(app.host.display.canvas, -rotation)
            shown = ImageGrab.grab(xdisplay=environment["DISPLAY"])
        pygame.display.quit()
    return shown.tobytes() == pygame.image.tobytes(drawn, "RGB")


@pytest.mark.skipif(not (which("Xvfb") and which("openbox")), reason="needs Xvfb and openbox")
@pytest.mark.parametrize("rotation", [0, 90])
def test_a_real_window_that_is_updated_in_parts_shows_the_whole_picture(data_dir, rotation):
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        assert process.submit(play_and_compare_with_the_screen, data_dir, rotation).result()


@pytest.mark.parametrize(("height", "radius"), [(400, 12), (401.3, 0), (533.7, 60), (410, 200)])
def test_a_tall_panel_looks_as_if_it_were_made_whole(height, radius):
    banded, whole = (Frame(Box(0, 0, 1920, 1080), 0, Settings(), BareHost.measure) for _ in "ab")
    box, fill, border = Box(20.4, 10.2, 500, height), (40, 90, 200, 150), (255, 255, 255)
    banded.panel(box, fill, border, radius, 3)
    whole.paint(box, Rounded, whole.px(radius) if radius else 0, fill, border, whole.px(3))
    assert len(banded.items) > 1
    seen = [pygame.image.tobytes(surface_of(f.flattened()), "RGB") for f in (banded, whole)]
    assert seen[0] == seen[1]
