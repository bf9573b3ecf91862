"""The game's name in lights, as the menu and a kiosk show it."""

from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Column, Drawn, Fill
from game.ui.kit.theme import GOLD, faded
from game.ui.kit.widgets.text import Text


def draw_game_name(frame: Frame, box: Box, under: Text, scale: float = 1.0) -> None:
    if not frame.theme.stark:
        frame.paint(box.at_most(box.h * 5.4).inset(0, -16), shapes.spot, faded(GOLD, 0.25))
    name = Drawn(lambda frame, room: frame.headline("Long Odds", room, scale=scale))
    Column(Fill(name, 74), Fill(Drawn(under.draw), 26), gap=0).draw(frame, box)
