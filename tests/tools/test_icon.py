import numpy as np
from PIL import Image

from game.resources import ASSETS
from tools.assets.icon import write_icons


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"), int)


def test_the_tool_makes_the_icons_that_ship(tmp_path):
    write_icons(tmp_path)
    for made in (tmp_path / f"longodds.{suffix}" for suffix in ("png", "ico", "icns")):
        assert np.abs(pixels(made) - pixels(ASSETS / "icon" / made.name)).mean() < 2
