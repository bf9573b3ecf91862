"""The panel beside the Calculation table that holds the prompt and the meter."""

from game.core.percent import percent
from game.core.text import tr
from game.ui.boards.board import Annotations
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import chance_colour
from game.ui.kit.widgets.controls import meter


def draw_message(frame: Frame, box: Box, notes: Annotations, prompt: str) -> None:
    frame.panel(box, border=notes.tone)
    words = box.inset(9, 5)
    if notes.metered:
        chance, roomy = notes.chance, box.h > 110
        top, words = words.cut_top(26 if roomy else 17, 1)
        bar, words = words.cut_top(8 if roomy else 4, 3)
        number, label = top.cut_right(top.w * 0.38, 2)
        frame.text(tr("Best-play chance"), label, 16, frame.theme.muted, align="left")
        if chance is not None:
            frame.title(percent(chance), number, 21, chance_colour(chance), "right")
        meter(frame, bar, chance or 0)
    size = 20 if box.w > 230 and box.h > 110 else 17
    frame.still(Frame.paragraph, notes.message or prompt, words, size, notes.tone, "centre")
