"""The unseen cards, laid out as those that would win a fight and those that would lose it."""

from collections.abc import Sequence

from game.core.cards import Card
from game.core.text import trn
from game.solitaires.commander.fights import Out
from game.ui.kit.art import lettering
from game.ui.kit.art.icons import icon
from game.ui.kit.art.runs import Typesetter
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Size, clamp
from game.ui.kit.pictures import Face, Picture, Placed, Rounded, drawing, stack
from game.ui.kit.theme import CLEAR, CORAL, CREAM, GOLD, GREEN, Colour, mix


@drawing
def _small_card(size: Size, card: Card, ink: Colour, setter: Typesetter) -> Picture:
    """The rank beside the suit, or above it where that lets both be larger."""
    (width, height), label = size, card.label[:-1]
    wide = width > height
    px = round(min(height * 0.9, width * 0.62) if wide else min(height * 0.56, width * 0.95))
    side = max(1, round(px * 0.8))
    rank, suit = ((0.27, 0.5), (0.73, 0.5)) if wide else ((0.5, 0.27), (0.5, 0.73))
    return stack(
        Rounded(size, max(1, min(size) // 6), CREAM),
        Placed(
            lettering.line(setter, label, Face.BODY, px, ink), (width * rank[0], height * rank[1])
        ),
        Placed(icon((side, side), card.suit, ink), (width * suit[0], height * suit[1])),
    )


def _grid(box: Box, counts: Sequence[int], least: float) -> tuple[int, float]:
    """The rows, and the width of a column, that make the small cards largest.

    However few its cards, a group takes the `least` width that its heading needs.
    """

    def column(rows: int) -> float:
        columns = [-(-count // rows) for count in counts]
        return min(box.w / sum(columns), (box.w - least) / max(columns), box.h / rows * 1.5)

    rows = max(range(1, 6), key=lambda rows: min(column(rows), box.h / rows))
    return rows, column(rows)


def draw_outs(
    frame: Frame, box: Box, outs: tuple[Out, ...], laid: int, turned: Card | None
) -> None:
    """The unseen cards, as those that win and those that lose. So far, `laid` are on show."""
    groups = [[out for out in outs if out.wins is wins] for wins in (True, False)]
    head, pad = clamp(box.h * 0.27, 14, 34), 4
    least = min(box.w * 0.26, head * 5.4)
    room = box.inset(pad * 3, 0).cut_top(head + pad)[1]
    rows, column = _grid(room, [len(group) for group in groups], least)
    widths = [max(least, -(-len(group) // rows) * column + 2 * pad) for group in groups]
    panels = box.at_most(sum(widths) + 6).columns(widths, 6)
    for group, panel in zip(groups, panels, strict=True):
        count, wins = len(group), group[0].wins
        colour = GREEN if wins else CORAL
        frame.panel(panel, mix(frame.theme.panel, colour, 0.2), colour, 8, 1.6)
        words = (
            trn("{count} card wins", "{count} cards win", count)
            if wins
            else trn("{count} card loses", "{count} cards lose", count)
        )
        top, field = panel.inset(pad, 0).cut_bottom(pad)[1].cut_top(head)
        if frame.least_width(words) + head > top.w:  # The tick or cross says the rest.
            words = str(count)
        wide = frame.text_width(words, head * 0.9) + head
        mark, title = top.moved(0, 1).at_most(wide).cut_left(head * 0.7, 2)
        frame.icon("check" if wins else "close", mark.inset(1), colour)
        frame.text(words, title, head * 0.9, colour)
        columns = -(-count // rows)
        cells = field.at_most(columns * column).grid(columns, rows)
        for number, out in enumerate(group):
            if outs.index(out) < laid:
                cell = cells[number % rows * columns + number // rows].inset(0.5)
                ink = frame.deck.ink(out.card.suit)
                opacity = 0.3 if turned and out.card != turned else 1
                frame.paint(cell, _small_card, out.card, ink, frame.setter, opacity=opacity)
                if out.card == turned:
                    frame.panel(cell.inset(-2), CLEAR, GOLD, 5, 2.5)
