"""The cards that a caption speaks of: picked out on the table, and a loop of them shown large."""

from collections.abc import Sequence

from game.core.cards import Card
from game.ui.boards.sprites import Pose
from game.ui.broadcast.cards import zoom_for
from game.ui.broadcast.chances import chance_words
from game.ui.broadcast.show import Show
from game.ui.kit.arrows import arrow, head_length
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.mirroring import left_to_right
from game.ui.kit.pictures import Face
from game.ui.kit.theme import CORAL, GOLD, HEADING, WHITE, Colour, faded
from game.ui.kit.widgets.controls import pill

_WIDEST_CARD, _SHAPE, _GAP, _LINE = 130.0, 1.4, 14.0, 5.0
_LINKS_A_ROW = 2


def draw_culprits(frame: Frame, table: Box, show: Show, may_dim: bool) -> None:
    caption, colour = show.caption, show.caption.tone or GOLD
    found = _in_sight(show.playback.board.sprites.poses, caption.cards) if caption.cards else []
    if spotlight := may_dim and show.spotlight:
        frame.shade(table, 0.62)
    for pose, seen in found:
        if spotlight:
            with frame.clipped(seen):
                frame.image(frame.card_picture(pose.card, pose.box, pose.index), pose.box.centre)
        frame.panel(seen.inset(-2, 0), faded(colour, 0.18), colour, 6, 3)
    if show.close_up:
        frame.cover(0.5)
        with frame.spoken_as("", table):  # The caption has already said it.
            _draw_chain(frame, table, caption.cards, caption.links)
    elif show.spotlight and found:
        card = max((seen for _, seen in found), key=lambda seen: seen.h)
        words = " → ".join(chance_words(chance, show.teller.rough) for chance in caption.swing)
        _draw_pin(frame, table, card, words, colour)


def _in_sight(poses: Sequence[Pose], cards: Sequence[Card]) -> list[tuple[Pose, Box]]:
    """Each of the cards that can be seen, with as much of it as the next in its pile leaves."""
    found = []
    for place, pose in enumerate(poses):
        if pose.card in cards and not pose.buried:
            over = (it.box for it in poses[place + 1 :] if it.box.clip(pose.box).w > pose.box.w / 2)
            if (height := min([pose.box.h, *(it.y - pose.box.y for it in over)])) > 0:
                found.append((pose, pose.box.cut_top(height)[0]))
    return found


@left_to_right
def _draw_pin(frame: Frame, table: Box, card: Box, words: str, colour: Colour) -> None:
    size = HEADING * zoom_for(frame)
    width = min(table.w, frame.text_width(words, size, Face.TITLE) + 2 * size)
    across = clamp(card.cx, table.x + width / 2, table.right - width / 2)
    down = min(card.bottom, table.bottom - size)
    pill(frame, Box.around((across, down), width, 1.6 * size), words, colour, size=size)


@left_to_right
def _draw_chain(frame: Frame, room: Box, cards: Sequence[Card], links: Sequence[str]) -> None:
    """Each link leads from its card to the next, and the last leads back to the first."""
    chain, starts = (*cards, cards[0]), range(0, len(links), _LINKS_A_ROW)
    cells, room = 2 * _LINKS_A_ROW + 1, room.inset(2 * _GAP)
    width = min(_WIDEST_CARD, room.w / cells, (room.h / len(starts) - _GAP) / _SHAPE)
    box = room.centred(width * cells, (width * _SHAPE + _GAP) * len(starts))
    frame.panel(box.inset(-_GAP, -_GAP / 2), frame.theme.panel, CORAL, 16, 3)
    for start, row in zip(starts, box.rows(len(starts), 0), strict=True):
        places, stop = row.inset(0, _GAP / 2).columns(cells, 0), start + _LINKS_A_ROW
        for card, place in zip(chain[start : stop + 1], places[::2], strict=False):
            frame.card(card, place)
        for words, place in zip(links[start:stop], places[1::2], strict=False):
            _draw_link(frame, place.inset(4), words)


def _draw_link(frame: Frame, box: Box, words: str) -> None:
    label = box.cut_top(box.h * 0.6)[0]
    y, neck = label.bottom + 2 * _LINE, box.right - head_length(_LINE)
    arrow(frame, [(box.x, y), (neck, y), (box.right, y)], _LINE, CORAL)
    frame.paragraph(words, label.cut_bottom(min(label.h, 3 * HEADING))[0], HEADING, WHITE, "centre")
