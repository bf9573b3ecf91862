"""Draws the win chance that the engine gave against the share of games that it then won."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.engine.tally import Tally

_SIDE, _MARGIN = 600, 130  # Of one panel, drawn at double size and then reduced for smooth edges.
_INK, _GRID, _BAND, _MARK = "#20242c", "#d5d9e0", "#e3efe6", "#1656a8"
_TOLERANCE = 0.03


class Point(NamedTuple):
    said: float
    tally: Tally


def draw(panels: Mapping[str, Sequence[Point]], path: Path) -> None:
    pitch = _SIDE + _MARGIN + 60
    image = Image.new("RGB", (2 * pitch, 2 * pitch + 50), "white")
    pen = ImageDraw.Draw(image)
    pen.font = ImageFont.load_default(26)
    for number, (title, points) in enumerate(panels.items()):
        _panel(pen, _MARGIN + number % 2 * pitch, 80 + number // 2 * pitch, title, points)
    key = "Up: games then won, with 95% intervals. The green band is within 3 points of the truth."
    pen.text((pitch, 2 * pitch + 10), key, _INK, anchor="mm")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.reduce(2).save(path, optimize=True)


def _panel(
    pen: ImageDraw.ImageDraw, left: int, top: int, title: str, points: Sequence[Point]
) -> None:
    def at(said: float, won: float) -> tuple[float, float]:
        return left + said * _SIDE, top + (1 - won) * _SIDE

    near, far = _TOLERANCE, 1 - _TOLERANCE
    band = [(0, 0), (near, 0), (1, far), (1, 1), (far, 1), (0, near)]
    pen.polygon([at(*corner) for corner in band], _BAND)
    for tick in (step / 5 for step in range(6)):
        pen.line([at(tick, 0), at(tick, 1)], _GRID, 2)
        pen.line([at(0, tick), at(1, tick)], _GRID, 2)
        pen.text(at(tick, -0.04), f"{tick:.0%}", _INK, anchor="mm")
        pen.text(at(-0.02, tick), f"{tick:.0%}", _INK, anchor="rm")
    pen.line([at(0, 0), at(1, 1)], _INK, 2)
    positions = sum(point.tally.games for point in points)
    pen.text(at(0.5, 1.06), f"{title.capitalize()} ({positions:,})", _INK, anchor="mm")
    pen.text(at(0.5, -0.11), "Win chance given", _INK, anchor="mm")
    for said, tally in points:
        pen.line([at(said, end) for end in tally.interval], _MARK, 4)
        pen.circle(at(said, tally.win_rate), 9, _MARK)
