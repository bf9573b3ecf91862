"""One moment on a review's first page: its rule, and the move made beside a better one."""

from game.core.text import number, tr
from game.engine.moments import Moment
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.theme import CORAL, GOLD, GREEN, INK, Colour
from game.ui.scenes.theatre.reviewed import Reviewed

_LEAST_WORDS = 190.0  # Across.


def colour_of(moment: Moment) -> Colour:
    return CORAL if moment.fatal else GOLD


def divide(card: Box) -> tuple[Box, Box]:
    """The room for the picture, and for the words."""
    room = card.inset(6)
    if card.w > 1.9 * card.h:
        picture, words = room.cut_left(min(room.h * 1.7, room.w * 0.55, room.w - _LEAST_WORDS), 10)
        return picture, words.at_most(min(words.w, 380), 130)
    words, picture = room.cut_bottom(clamp(room.h * 0.3, 72, 100), 4)
    return picture, words.inset(4, 0)


def draw_words(frame: Frame, box: Box, game: Reviewed, place: int) -> None:
    moment = game.review.moments[place]
    top, played, better = box.rows((1.15, 1, 1) if box.h < 100 else (0.8, 1, 1))
    disc, title = top.cut_left(20, 6)
    frame.panel(disc.centred(20, 20), colour_of(moment), radius=10)
    frame.title(number(place + 1), disc.centred(16, 16), 13, INK)
    frame.text(game.title(moment), title, 22, colour_of(moment), align="left")
    made, other = (game.name(moment.position, move) for move in (moment.move, moment.better_move))
    for row, icon, colour, words, chance in (
        (played, "close", CORAL, tr("You: {move}", move=made), moment.chance),
        (better, "check", GREEN, tr("Better: {move}", move=other), moment.better_chance),
    ):
        result = tr("wins {chance}", chance=game.chance(chance)) if chance else tr("always loses")
        mark, row = row.cut_left(20, 6)
        if row.h < 34:
            end, row = row.cut_right(min(row.w * 0.42, frame.text_width(result, 15)), 6)
        else:
            row, end = row.at_most(row.w, 40).rows(2)
        frame.icon(icon, mark._replace(y=row.y, h=row.h).centred(13, 13), colour)
        frame.text(words, row, 18, align="left")
        frame.text(result, end, 15, frame.theme.muted, align="left")
