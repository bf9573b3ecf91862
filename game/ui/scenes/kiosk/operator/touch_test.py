"""Shows where the panel thinks a finger is, to find dead patches and wrong axes."""

import math
from collections import deque
from functools import partial

from game.core.axes import ALL_AXES, TURNS, Axes, Fractions
from game.core.text import number, tr, trn
from game.storage.kiosk.config import touch_lines
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, clamp, is_portrait
from game.ui.kit.input.events import Key
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Column, Fill, Sized
from game.ui.kit.theme import CORAL, GOLD, GREEN, INK, NORMAL, SMALL, WHITE, Colour, faded
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.text import Paragraph
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.scene import Scene

_ALONG, _ACROSS = 9, 5
_TRAIL = 120
# Off every line of symmetry, so that each of the eight axes reports them somewhere else.
_MARKS = ((0.1, 0.3), (0.7, 0.9))
_TOLERANCE = 0.12  # Under half the distance between any two of those places.


def _squares(screen: Box) -> tuple[dict[int, Box], Box]:
    """The squares to touch, and the room in the middle that is left for words."""
    cells = screen.grid(
        *((_ACROSS, _ALONG) if is_portrait(screen.w, screen.h) else (_ALONG, _ACROSS))
    )
    centre = cells[len(cells) // 2]
    middle = centre.inset(-centre.w, -centre.h)
    return {n: cell for n, cell in enumerate(cells) if not middle.contains(cell.centre)}, middle


class TouchTest(Scene):
    mirrors = False
    app: KioskContext

    def __init__(self, app: KioskContext) -> None:
        super().__init__(app)
        self._touched: set[int] = set()
        self._trail: deque[Point] = deque(maxlen=_TRAIL)
        self._readings: list[Fractions] = []  # What the panel said of each mark so far.
        self._right_axes: Axes | None = None
        self._missed = False

    def handle(self, happening: Key | Pointing) -> bool:
        if isinstance(happening, Pointing):  # Seen here, a press counts even off the screen.
            self._follow(self.app.screen.frame.box, happening.point)
            if self._right_axes is None:
                self._take_reading(happening.point)
        return False

    def _follow(self, screen: Box, point: Point) -> None:
        self._trail.append(point)
        cells = _squares(screen)[0]
        self._touched |= {number for number, cell in cells.items() if cell.contains(point)}

    def _as_reported(self, point: Point, screen: Box) -> Fractions:
        """The panel's own values, before the settings turned them."""
        config = self.app.config
        unturned = TURNS[config.rotation].inverse.apply((point[0] / screen.w, point[1] / screen.h))
        return config.touch_axes.inverse.apply(unturned)

    def _take_reading(self, point: Point) -> None:
        self._readings.append(self._as_reported(point, self.app.screen.frame.box))
        if len(self._readings) == len(_MARKS):
            self._right_axes = next(filter(self._fits, ALL_AXES), None)
            self._readings, self._missed = [], self._right_axes is None

    def _fits(self, axes: Axes) -> bool:
        turn = TURNS[self.app.config.rotation]
        return all(
            math.dist(turn.apply(axes.apply(reading)), mark) < _TOLERANCE
            for reading, mark in zip(self._readings, _MARKS, strict=True)
        )

    def _advice(self, frame: Frame) -> tuple[str, Colour]:
        if self._right_axes is None and self._missed and not self._readings:
            return tr("Those touches fit no setting. Touch the gold mark again."), CORAL
        if self._right_axes is None:
            words = (
                tr("Now the second gold mark.") if self._readings else tr("Touch the gold mark.")
            )
            return words, GOLD
        if self._right_axes != self.app.config.touch_axes:
            lines = touch_lines(self._right_axes)
            return tr("Put this in the settings file:\n{lines}", lines=lines), GOLD
        if left := len(_squares(frame.box)[0].keys() - self._touched):
            return trn(
                "The axes are right.\n{count} square is left to touch.",
                "The axes are right.\n{count} squares are left to touch.",
                left,
            ), WHITE
        return tr("The axes are right, and every square works."), GREEN

    def draw(self, frame: Frame) -> None:
        frame.backdrop()
        cells, middle = _squares(frame.box)
        for place, cell in cells.items():
            self._draw_cell(frame, place, cell)
        self._draw_middle(frame, middle.inset(4, 3).at_most(280, 220))
        if self._right_axes is None:
            x, y = _MARKS[len(self._readings)]
            mark = Box.around((x * frame.box.w, y * frame.box.h), 52, 52)
            for inset, colour in ((0, GOLD), (9, INK), (18, GOLD)):
                frame.panel(mark.inset(inset), colour, colour, 26 - inset)
        if self._trail:
            self._draw_trail(frame)

    def _draw_cell(self, frame: Frame, number: int, cell: Box) -> None:
        touched = number in self._touched
        if touched:
            frame.panel(cell.inset(2), faded(GREEN, 0.3), GREEN, 8)
            frame.icon("check", cell.centred(22, 22), GREEN)
        else:
            frame.panel(cell.inset(2), radius=8)
        label = tr("Square {number}", number=number + 1)
        frame.add(
            Target(
                f"cell {number}",
                Role.SWITCH,
                label,
                cell,
                scrub=partial(self._follow, frame.box),
                on=touched,
            )
        )

    def _draw_middle(self, frame: Frame, box: Box) -> None:
        words, colour = self._advice(frame)
        advice, values = Paragraph(words, NORMAL, colour), Paragraph("", SMALL)
        if self._trail:
            x, y = self._as_reported(self._trail[-1], frame.box)
            words, colour = tr("x {x}, y {y}", x=number(x, 3), y=number(y, 3)), frame.theme.muted
            if not (0 <= x <= 1 and 0 <= y <= 1):
                words = tr("x {x}, y {y}\nOutside 0 to 1", x=number(x, 3), y=number(y, 3))
                colour = CORAL
            values = Paragraph(words, SMALL, colour)
        done = Button("done", tr("Done"), self.back, "check", GOLD)
        Column(Fill(advice), Sized(values, h=44), done, gap=2).draw(frame, box)

    def _draw_trail(self, frame: Frame) -> None:
        """A touch beyond an edge is shown on that edge, in red."""
        screen = frame.box
        for point in self._trail:
            x, y = clamp(point[0], 0, screen.w), clamp(point[1], 0, screen.h)
            size, colour = (6, WHITE) if (x, y) == point else (20, CORAL)
            frame.panel(Box.around((x, y), size, size), colour, radius=size / 2)
        frame.panel(Box(x - 0.5, 0, 1, screen.h), colour, radius=0)
        frame.panel(Box(0, y - 0.5, screen.w, 1), colour, radius=0)
