"""Shows where the panel thinks a finger is, to find dead patches and a wrong rotation."""

from collections import deque

from game.core.text import tr
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.theme import GOLD, GREEN, WHITE, faded
from game.ui.kit.widgets.buttons import HEIGHT, Button
from game.ui.scenes.scene import Context, Scene

_ALONG, _ACROSS = 9, 5
_TRAIL = 120


class TouchTest(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._touched: set[int] = set()
        self._trail: deque[Point] = deque(maxlen=_TRAIL)
        self._cells: dict[int, Box] = {}

    def _mark(self, point: Point) -> None:
        self._trail.append(point)
        self._touched |= {number for number, cell in self._cells.items() if cell.contains(point)}

    def draw(self, frame: Frame) -> None:
        frame.backdrop()
        columns, rows = (_ACROSS, _ALONG) if frame.portrait else (_ALONG, _ACROSS)
        cells = frame.box.grid(columns, rows)
        centre = cells[len(cells) // 2]
        middle = centre.inset(-centre.w, -centre.h if frame.portrait else 0)
        self._cells = {n: cell for n, cell in enumerate(cells) if not middle.contains(cell.centre)}
        for number, cell in self._cells.items():
            if number in self._touched:
                frame.panel(cell.inset(2), faded(GREEN, 0.3), GREEN, 8)
                frame.icon("check", cell.centred(22, 22), GREEN)
            else:
                frame.panel(cell.inset(2), radius=8)
            frame.add(Target(f"cell {number}", Role.BUTTON, "", cell, scrub=self._mark))
        done, words = middle.inset(8, 3).at_most(260, 150).cut_bottom(HEIGHT, 2)
        advice = f"Squares to touch: {len(self._cells) - len(self._touched)}"
        frame.paragraph(advice, words, 19, align="centre")
        Button("done", tr("Done"), self.back, "check", GOLD).draw(frame, done)
        for point in self._trail:
            frame.panel(Box.around(point, 6, 6), GOLD, radius=3)
        if self._trail:
            x, y = self._trail[-1]
            frame.panel(Box(x - 0.5, 0, 1, frame.box.h), WHITE, radius=0)
            frame.panel(Box(0, y - 0.5, frame.box.w, 1), WHITE, radius=0)
