"""The sheets of the theatre that are mostly buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.text import tr
from game.ui.boards.playback import Playback
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_grid, grid_height
from game.ui.kit.widgets.controls import segmented
from game.ui.kit.widgets.page import sheet
from game.ui.scenes.scene import Context, Scene


class Choices(Scene):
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


class Options(Choices):
    def __init__(
        self,
        app: Context,
        playback: Playback,
        show_everything: Callable[[bool], object] | None,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__(app, "Options", buttons)
        self._playback, self._show_everything = playback, show_everything

    def _set_timing(self, real: bool) -> None:
        self._playback.real_timing = real

    def body_height(self, frame: Frame) -> float:
        return grid_height(2 if self._show_everything else 1, 1)

    def draw_body(self, frame: Frame, box: Box) -> None:
        playback, (top, under) = self._playback, box.cut_top(HEIGHT, GAP)
        paces = {False: "Even pace", True: "Real timing"}
        segmented(frame, top, "pace", paces, playback.real_timing, self._set_timing)
        if self._show_everything:
            lines = {False: "Final line", True: "With undos and hints"}
            segmented(frame, under, "show", lines, playback.everything, self._show_everything)
