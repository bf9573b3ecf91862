"""Small pictures of positions, drawn by the real boards."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from operator import attrgetter

from game.core.errors import LongOddsError
from game.core.record import Record, standing
from game.core.rules import View
from game.core.session import Session
from game.storage.settings import Settings
from game.ui.boards.board import Annotations
from game.ui.boards.screens import board_for
from game.ui.kit.art.runs import Typesetter
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Size
from game.ui.kit.pictures import Layers, Picture, Rounded, Scaled, at, stack, unhurried_drawing
from game.ui.kit.theme import CLEAR, WHITE, Theme

_LEAST_WIDTH = 400  # Pixels. A board drawn smaller loses its lettering, so it is shrunk instead.

Load = Callable[..., tuple[Record, Annotations]]


def draw_thumbnail(frame: Frame, box: Box, load: Load, *args: Hashable) -> None:
    """Draw the last position of `load(*args)`, on a panel of the theme's plain colour.

    The host calls `load` only when it lacks the picture, and when it has time to spare.
    """
    frame.icon("cards", box.centred(28, 28), frame.theme.line)
    frame.paint(box, _thumbnail, frame.theme, frame.settings.four_colour, frame.setter, load, *args)


@unhurried_drawing
def _thumbnail(
    size: Size, theme: Theme, four_colour: bool, setter: Typesetter, load: Load, *args: Hashable
) -> Picture:
    shape = partial(Rounded, size, size[1] // 12)
    try:
        record, notes = load(*args)
        step = Session[View](_final_line(record)).step
    except LongOddsError:
        return shape(CLEAR, theme.line)  # Opening the game will say what is wrong with it.
    scale = max(1.0, _LEAST_WIDTH / size[0])
    pixels = Box(0, 0, round(size[0] * scale), round(size[1] * scale))
    table = Frame(pixels, 0, Settings(four_colour=four_colour, reduced_motion=True), setter.measure)
    table.use_theme(theme)
    board = board_for(record.rules, step, lambda: 0)
    board.draw(table, table.box, None, replace(notes, cards_only=True))
    board.draw_over(table)
    rounded = stack(shape(WHITE), at(Scaled(size, table.flattened(), None), multiply=True))
    # An opaque picture is much quicker to paint while a list scrolls.
    parts = at(Rounded(size, 0, theme.panel)), at(rounded), at(shape(CLEAR, theme.line))
    return Layers(size, parts, opaque=True)


def _final_line(record: Record) -> Record:
    """Cancelling the undos first is far quicker than playing through them."""
    return replace(record, log=tuple(standing(record.actions, attrgetter("move"))))
