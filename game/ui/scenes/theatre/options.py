"""A replay's pace, whether it shows undos and hints, and all that can be done with it."""

from collections.abc import Callable, Sequence

from game.core.text import tr
from game.ui.boards.playback import Playback
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, grid_height
from game.ui.kit.widgets.controls import segmented
from game.ui.scenes.common.button_sheet import ButtonSheet
from game.ui.scenes.scene import Context


class Options(ButtonSheet):
    def __init__(
        self,
        app: Context,
        playback: Playback,
        show_everything: Callable[[bool], object] | None,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__(app, tr("Options"), buttons)
        self._playback, self._show_everything = playback, show_everything

    def _set_timing(self, real: bool) -> None:
        self._playback.real_timing = real

    def body_height(self, frame: Frame) -> float:
        return grid_height(2 if self._show_everything else 1, 1)

    def draw_body(self, frame: Frame, box: Box) -> None:
        playback, (top, under) = self._playback, box.cut_top(HEIGHT, GAP)
        paces = {False: tr("Even pace"), True: tr("Real timing")}
        segmented(frame, top, "pace", paces, playback.real_timing, self._set_timing)
        if self._show_everything:
            lines = {False: tr("Final line"), True: tr("With undos and hints")}
            segmented(frame, under, "show", lines, playback.everything, self._show_everything)
