"""The attract loop's title."""

import math

from game.core.cards import parse_cards
from game.core.text import tr
from game.ui.kit.art.cards import ASPECT
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import SPACE, Column, Drawn, Part, Row, Sized
from game.ui.kit.motion import ease_out, overshoot
from game.ui.kit.theme import HUGE
from game.ui.kit.widgets.text import Text
from game.ui.scenes.common.game_name import draw_game_name
from game.ui.scenes.kiosk.attract.slide import Slide
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.kiosk.look import draw_picture

_FAN = parse_cards("7C JD QS AH KC QD 9S")
_FAN_DEGREES = 11


def draw_name(frame: Frame, box: Box, kiosk: KioskContext, scale: float = 1.0) -> None:
    """The game's name over the venue's, with its logo beside them."""
    words = kiosk.venue.title or tr("Solitaire, arcade style")
    name: Part = Drawn(draw_game_name, Text(words, HUGE), scale)
    if logo := kiosk.look.logo:
        width = min(box.h * logo.size[0] / logo.size[1], box.w * 0.3)
        row = Row(Sized(Drawn(draw_picture, logo), w=width), name, gap=box.h * 0.12)
        name = Sized(row, w=width + box.h * 5.6)
    name.draw(frame, box)


class Title(Slide):
    seconds = 9.0

    def draw_subject(self, frame: Frame, room: Box) -> None:
        frame.backdrop()
        room = room.inset(16, 10).at_most(860, room.w * 1.15)
        heading = Sized(SPACE, h=min(room.h * 0.34, room.w * 0.27))
        name, fan = Column(heading, SPACE, gap=6).boxes(frame, room.moved(0, 6 * frame.sway(9)))
        with frame.left_to_right(fan) as seen:
            self._draw_fan(frame, seen)
        draw_name(frame, name, self.app, overshoot(frame.progress(self.opened, 0.6)))

    def _draw_fan(self, frame: Frame, box: Box) -> None:
        width = min(box.w / 4.5, box.h / 2.15)
        radius = width * 2.7
        for place, card in enumerate(_FAN):
            dealt = ease_out(frame.progress(self.opened + 0.2 + 0.09 * place, 0.5))
            degrees = _FAN_DEGREES * (place - len(_FAN) // 2)
            reach = radius * (0.7 + 0.3 * dealt + 0.03 * frame.sway(3, -place / 9))
            turn = math.radians(degrees)
            centre = (
                box.cx + reach * math.sin(turn),
                box.cy - width * 0.22 + radius - reach * math.cos(turn),
            )
            frame.card(card, Box.around(centre, width, width * ASPECT), -degrees, dealt)
