"""What a page of records shows before there are any."""

from game.core.text import tr
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action
from game.ui.kit.theme import GOLD, faded
from game.ui.kit.widgets.buttons import HEIGHT, Button

_SPARKS = ((-0.7, -0.2, 18), (0.72, -0.3, 24), (0.6, 0.3, 12))


def invitation(frame: Frame, box: Box, icon: str, title: str, words: str, play: Action) -> None:
    frame.panel(box)
    picture, rest = box.inset(14).at_most(400, 340).cut_top(min(130, box.h * 0.3), 8)
    heading, rest = rest.cut_top(40, 2)
    button, about = rest.cut_bottom(HEIGHT + 6, 8)
    if not frame.theme.stark:
        frame.paint(picture.centred(*(picture.h * 1.9,) * 2), shapes.spot, faded(GOLD, 0.35))
    frame.icon(icon, picture.inset(10), GOLD)
    for across, down, side in _SPARKS:
        centre = picture.cx + across * picture.h, picture.cy + down * picture.h
        frame.icon("spark", Box.around(centre, side, side))
    frame.headline(title, heading)
    frame.paragraph(words, about, 20, align="centre")
    Button("play", tr("Play"), play, "play", GOLD).draw(frame, button.at_most(240), 20)
