"""Keeps a drawing the same way round in a language that mirrors the screen."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

P = ParamSpec("P")
Draw = Callable[Concatenate[Frame, Box, P], None]


def left_to_right(draw: Draw[P]) -> Draw[P]:
    """For a function that draws cards in order, a sum or a graph within its box."""

    @wraps(draw)
    def unmirrored(frame: Frame, box: Box, /, *args: P.args, **named: P.kwargs) -> None:
        with frame.left_to_right(box) as seen:
            draw(frame, seen, *args, **named)

    return unmirrored
