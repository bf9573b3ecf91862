"""A row of stars."""

from game.core.text import trn
from game.course.lessons import MOST_STARS
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.motion import LONG_AGO, overshoot
from game.ui.kit.speech import Manner
from game.ui.kit.theme import GOLD

_APART = 0.18  # Seconds from one star to the next.


def draw_stars(frame: Frame, box: Box, stars: int, earned: float = LONG_AGO) -> None:
    manner = Manner.PLAIN if earned == LONG_AGO else Manner.LIVE
    frame.say(trn("{count} star", "{count} stars", stars), box, manner)
    for number, cell in enumerate(box.at_most(box.h * 3.3).columns(MOST_STARS)):
        frame.icon("star", cell, frame.theme.line)
        if number < stars and (grown := frame.progress(earned + _APART * number, 0.35)):
            size = min(cell.w, cell.h) * overshoot(grown)
            frame.icon("star", cell.centred(size, size), GOLD)
