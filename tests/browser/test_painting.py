"""The page's painter against the desktop's, on the stops of the tour. LOOK=DIR keeps the pairs."""

import io
import os
from pathlib import Path

import numpy
import pygame
import pytest
from PIL import Image

from game.hosts.browser.painter import Painter
from game.ui.kit.art.typefaces import FONTS
from tools.checks.tour import WALKS, tour
from tools.playing.web import Server
from tools.web.packages import ROOT

SIZE = 390, 844
LOOK = os.environ.get("LOOK")
# Some browsers scramble what is read back, so here it cannot be read at all.
SET_UP = """async ([size, fonts]) => {
    delete CanvasRenderingContext2D.prototype.getImageData;
    delete OffscreenCanvasRenderingContext2D.prototype.getImageData;
    window.canvases = [];
    window.OffscreenCanvas = class extends OffscreenCanvas {
        constructor(...size) {
            canvases.push(super(...size));
        }
    };
    const [{ Painter }, { family }] = [await import("./painter.js"), await import("./pictures.js")];
    for (const file of fonts) {
        const face = new FontFace(family(file), `url(/assets/fonts/${file})`);
        document.fonts.add(await face.load());
    }
    window.painter = new Painter(document.createElement("canvas"));
    painter.resize(...size);
    document.body.replaceChildren(painter.canvas);
    document.body.style.margin = 0;
}"""


class Canvas:
    def __init__(self, page):
        self.paint = lambda orders: page.evaluate("it => (painter.paint(it), true)", orders)


def coarse(picture, frame):
    """The two painters space letters differently, so lines of text are left out."""
    picture = picture.convert("RGB")
    for label in frame.labels:
        box = frame.rect(label.box.inset(-4))
        picture.paste("black", (box.x, box.y, box.right, box.bottom))
    return numpy.asarray(picture.reduce(16), int)


@pytest.mark.parametrize("walk", WALKS if LOOK else ["calculation", "campaign", "lab"])
def test_the_page_paints_what_the_desktop_does(browser, walk, data_dir):
    viewport = dict(zip(("width", "height"), SIZE, strict=True))
    with Server(ROOT) as server, browser.new_page(viewport=viewport) as page:
        page.goto(f"{server.address}game/hosts/browser/static/svg.js")
        page.evaluate(SET_UP, [SIZE, [path.name for path in FONTS.glob("*.?tf")]])
        painter, worst = Painter(Canvas(page)), {}
        for name, driver in tour(walk, SIZE, data_dir):
            frame = driver.app.screen.frame
            while painter.paint(frame):  # Unhurried pictures come one to a frame.
                pass
            ours = Image.open(io.BytesIO(page.screenshot()))
            pixels = pygame.image.tobytes(driver.app.host.display.canvas, "RGB")
            desktop = Image.frombytes("RGB", SIZE, pixels)
            worst[name] = int(abs(coarse(ours, frame) - coarse(desktop, frame)).max())
            if LOOK:
                ours.save(Path(LOOK, f"{name}-browser.png"))
                desktop.save(Path(LOOK, f"{name}-desktop.png"))
        areas = page.evaluate("canvases.map(({ width, height }) => width * height)")
    assert len(areas) <= 16 and sum(areas) <= SIZE[0] * SIZE[1] + len(areas)
    print(worst)
    assert worst and max(worst.values()) <= 40, worst
