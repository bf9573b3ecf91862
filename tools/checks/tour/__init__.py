"""A walk through every scene, for the screenshots and for the test of layouts.

Each module here has `walk(driver)`, which yields a name whenever the screen is worth a look. It
may also have `make_app(size, data_dir)`, if the desktop game is not the one that it walks.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from game.ui.kit.geometry import Size
from tools.playing.driver import Driver, desktop_app

SIZES = ((360, 640), (800, 480), (1920, 1080), (1080, 1920), (3840, 2160))
WALKS = [module.name for module in pkgutil.iter_modules(__path__)]


def tour(walk: str, size: Size, data_dir: Path, **settings: Any) -> Iterator[tuple[str, Driver]]:
    module = import_module(f"{__name__}.{walk}")
    with Driver(getattr(module, "make_app", desktop_app)(size, data_dir)) as driver:
        driver.app.change_settings(**settings)
        for name in module.walk(driver):
            yield name, driver
