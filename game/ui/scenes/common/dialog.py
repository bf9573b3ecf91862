"""A message or a question over the current scene."""

from collections.abc import Sequence

from game.core.text import tr
from game.ui.kit.frame import Frame
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button, button_grid, grid_height
from game.ui.kit.widgets.page import sheet
from game.ui.scenes.common.button_sheet import closing_first
from game.ui.scenes.scene import Context, Scene


class Dialog(Scene):
    """Each button closes the dialog and then acts.

    `dismiss` labels one that only closes it: by default OK, and with None there is none.
    """

    overlay = True

    def __init__(
        self,
        app: Context,
        title: str,
        words: str,
        buttons: Sequence[Button] = (),
        dismiss: str | None = "",
    ) -> None:
        super().__init__(app)
        self._title, self._words = title, words
        self._buttons = closing_first(app, buttons)
        if dismiss is not None:
            outranked = any(button.colour for button in buttons)
            label, colour = dismiss or tr("OK"), None if outranked else GOLD
            self._buttons.insert(0, Button("dismiss", label, self.back, colour=colour))

    def draw(self, frame: Frame) -> None:
        width = min(frame.box.w - 16, 620 if len(self._buttons) > 2 else 500)
        columns = 1 if frame.portrait else 3
        buttons_height = grid_height(len(self._buttons), columns)
        words_height = frame.paragraph_height(self._words, width - 30, 19)
        inside = sheet(frame, width, 100 + words_height + buttons_height)
        title, rest = inside.cut_top(40, 8)
        buttons, words = rest.cut_bottom(buttons_height, 16)
        frame.title(self._title, title, 24, GOLD)
        frame.paragraph(self._words, words, 19, align="centre")
        button_grid(frame, buttons, self._buttons, columns)
