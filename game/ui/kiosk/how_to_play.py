"""A game in three pictures."""

from typing import TYPE_CHECKING, NamedTuple

from game.core.cards import parse_cards
from game.core.rules import AnyRules
from game.ui.frame import Frame
from game.ui.geometry import Box
from game.ui.kiosk.slide import Slide
from game.ui.motion import ease_out
from game.ui.render.cards import ASPECT
from game.ui.tables.guide import guide_for
from game.ui.theme import GOLD, Colour, faded, mix
from game.ui.widgets.controls import pill

if TYPE_CHECKING:
    from game.ui.kiosk.app import Kiosk

_BACK = "back of a card"
_READING_SECONDS = 4.5
_ICON_SHARE = 0.55


class Picture(NamedTuple):
    heading: str
    words: str
    # From left to right: a card with the label to go under it, or the name of an icon.
    things: tuple[tuple[str, str] | str, ...]


PICTURES = {
    "calculation": (
        Picture(
            "Count up",
            "Four foundations climb by 1s, 2s, 3s and 4s. Suits never matter.",
            (("AH", "Start"), ("3C", "+2"), ("5D", "+2")),
        ),
        Picture(
            "Play or hold",
            "Draw a card. Play it if it fits, or hold it on a waste pile.",
            ((_BACK, "Draw"), "forward", ("KS", "Hold")),
        ),
        Picture(
            "Bring them home",
            "Only the top of a pile can be played. Place all 52 cards to win.",
            (("9S", "Pile"), "forward", ("7D", "Next 9")),
        ),
    ),
    "commander": (
        Picture(
            "Lead a party",
            "Your cards add up to your strength. One suit counts double.",
            (("KS", "13"), ("3C", "3"), ("9H", "9×2")),
        ),
        Picture(
            "Fight",
            "The greater total wins. Get past six groups, and then the boss.",
            (("KS", "You"), "swords", ("8D", "Enemy")),
        ),
        Picture(
            "Recruit",
            "After each win, swap a weak ally for a beaten enemy.",
            (("3C", "Out"), "swap", ("QH", "In")),
        ),
    ),
}


class HowToPlay(Slide):
    seconds = 3 * _READING_SECONDS + 1

    def __init__(self, app: "Kiosk", rules: AnyRules) -> None:
        super().__init__(app)
        self._rules = rules

    def draw_subject(self, frame: Frame, room: Box) -> None:
        frame.backdrop()
        reading = min(int((frame.now - self.opened) / _READING_SECONDS), 2)
        draw_how_to_play(frame, room.inset(14, 10), self._rules, self.opened, reading)


def draw_how_to_play(
    frame: Frame, room: Box, rules: AnyRules, since: float, lit: int | None = None
) -> None:
    colour, pictures = guide_for(rules.game).colour, PICTURES[rules.game]
    small, rest = room.at_most(1100, 900 if frame.portrait else 500).cut_top(26)
    title, rest = rest.cut_top(48, 12)
    frame.title("How to play", small, 20)
    frame.headline(rules.title, title, colour)
    cells = (rest.rows if frame.portrait else rest.columns)(len(pictures), 12)
    for number, (picture, cell) in enumerate(zip(pictures, cells, strict=True)):
        arrived = ease_out(frame.progress(since + 0.12 * number, 0.4))
        box = cell.moved(0, 20 * (1 - arrived))
        _draw_picture(frame, box, picture, number + 1, colour, number == lit)


def _draw_picture(
    frame: Frame, box: Box, picture: Picture, number: int, colour: Colour, lit: bool
) -> None:
    if lit:
        frame.glow(box, faded(colour, 0.6), 18, 12)
    fill = mix(frame.theme.panel, colour, 0.16 if lit else 0.06)
    frame.panel(box, fill, colour if lit else frame.theme.line, 18, 2)
    heading, rest = box.inset(12, 10).cut_top(32, 4)
    badge, heading = heading.cut_left(32, 8)
    pill(frame, badge, str(number), GOLD, size=19)
    frame.title(picture.heading, heading, 22, colour, "left")
    if frame.portrait:
        art, words = rest.columns((0.56, 0.44), 10)
    else:
        words, art = rest.cut_bottom(rest.h * 0.32, 4)
    frame.paragraph(picture.words, words, 23, align="left" if frame.portrait else "centre")
    _draw_things(frame, art, picture, colour, lit)


def _draw_things(frame: Frame, box: Box, picture: Picture, colour: Colour, lit: bool) -> None:
    shares = [_ICON_SHARE if isinstance(thing, str) else 1 for thing in picture.things]
    pitch = min(box.w / sum(shares), box.h / (ASPECT + 0.4))
    width = pitch * 0.92
    cells = box.centred(pitch * sum(shares), width * (ASPECT + 0.45)).columns(shares)
    for number, (thing, cell) in enumerate(zip(picture.things, cells, strict=True)):
        face, label = cell.at_most(width).cut_top(width * ASPECT, width * 0.13)
        if isinstance(thing, str):
            frame.icon(thing, face.inset(4), GOLD)
            continue
        card, words = thing
        bob = frame.sway(1.5, -number / 5) * width * 0.05 * lit
        frame.card(None if card == _BACK else parse_cards(card)[0], face.moved(0, bob))
        pill(frame, label, words, colour, size=width * 0.2)
