"""A sheet that is mostly buttons."""

from collections.abc import Sequence
from functools import partial

from game.core.text import tr
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_grid, grid_height
from game.ui.kit.widgets.page import sheet
from game.ui.scenes.scene import Context, Scene


class ButtonSheet(Scene):
    """A title, something of `body_height` under it, and buttons that close the sheet and act."""

    overlay = True
    width = 600.0

    def __init__(self, app: Context, title: str, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self._title = title
        self._buttons = [
            button._replace(action=button.action and partial(self._choose, button.action))
            for button in buttons
        ]

    def _choose(self, action: Action) -> None:
        self.app.pop()
        action()

    def body_height(self, frame: Frame) -> float:
        raise NotImplementedError

    def draw_body(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError

    def draw(self, frame: Frame) -> None:
        columns = 2 if frame.portrait or len(self._buttons) == 4 else 3
        grid = grid_height(len(self._buttons), columns)
        inside = sheet(frame, self.width, 92 + self.body_height(frame) + grid)
        top, rest = inside.cut_top(44, GAP)
        corner, title = top.cut_right(HEIGHT, GAP)
        buttons, body = rest.cut_bottom(grid, 12)
        frame.title(self._title, title, 24, GOLD, "left")
        self.draw_body(frame, body)
        button_grid(frame, buttons, self._buttons, columns)
        Button("close", tr("Close"), self.back, "close", bare=True).draw(frame, corner)
