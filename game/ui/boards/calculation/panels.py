"""The panels beside the Calculation table, and what they say."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.core.cards import RANKS, SUITS, Card, a_rank, rank_label
from game.core.percent import percent
from game.core.rules import Status
from game.rules.calculation import CalculationView
from game.ui.boards.board import Annotations
from game.ui.boards.calculation.markings import draw_tag
from game.ui.boards.highlight import light
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import GOLD, chance_colour
from game.ui.kit.widgets.controls import meter


def prompt(view: CalculationView, controlled: bool) -> str:
    if view.status is not Status.PLAYING:
        return "Every card is home!" if view.status is Status.WON else "No card can move."
    if not controlled:
        return f"{view.left} cards to go, {view.stock} of them in the stock."
    if view.hand and (fits := view.accepting(view.hand)):
        names = " and ".join(f"{place.number + 1}s" for place in fits)
        return f"It fits By {names}. Play it, or hold it on a waste pile."
    if view.hand:
        return f"No foundation wants {a_rank(view.hand.rank)} yet. Hold it on a waste pile."
    if any(view.plays()):
        return f"A waste card fits. Tap it to play it{', or draw' * bool(view.stock)}."
    return "Tap the stock to draw a card."


def draw_message(frame: Frame, box: Box, notes: Annotations, prompt: str) -> None:
    frame.panel(box, border=notes.tone)
    words = box.inset(9, 5)
    if notes.metered:
        chance, roomy = notes.chance, box.h > 110
        top, words = words.cut_top(26 if roomy else 17, 1)
        bar, words = words.cut_top(8 if roomy else 4, 3)
        number, label = top.cut_right(top.w * 0.38, 2)
        frame.text("Best-play chance", label, 16, frame.theme.muted, align="left")
        if chance is not None:
            frame.title(percent(chance), number, 21, chance_colour(chance), "right")
        meter(frame, bar, chance or 0)
    size = 20 if box.w > 230 and box.h > 110 else 17
    frame.still(Frame.paragraph, notes.message or prompt, words, size, notes.tone, "centre")


def draw_unseen(frame: Frame, box: Box, view: CalculationView) -> None:
    """How many of each rank the stock still holds. It follows from the cards on show."""
    shown, (heading, *cells) = Counter(card.rank for card in view.cards()), _count_cells(box)
    frame.still(Frame.panel, box)
    frame.still(Frame.text, "STILL IN THE STOCK", heading, 15, frame.theme.muted)
    for rank, cell in zip(RANKS, cells, strict=False):
        frame.still(_draw_count, cell, rank, len(SUITS) - shown[rank])


@lru_cache(maxsize=2)
def _count_cells(box: Box) -> list[Box]:
    heading, grid = box.inset(7, 6).cut_top(20, 4)
    return [heading, *grid.grid(7, 2, 3)]


def _draw_count(frame: Frame, cell: Box, rank: int, left: int) -> None:
    theme = frame.theme
    frame.panel(cell, theme.raised if left else theme.panel, radius=6)
    dots, name = cell.inset(2, 4).cut_bottom(5, 2)
    frame.title(rank_label(rank), name, 16, theme.text if left else theme.muted)
    for dot in dots.centred(left * 5.5, 5).columns(left):
        frame.panel(dot.centred(4, 4), GOLD, radius=2)


def draw_spread(frame: Frame, box: Box, pile: Sequence[Card], plan: Mapping[Card, int]) -> None:
    """Every card of a long pile, side by side."""

    def card_width(columns: int) -> float:
        return min(box.w / columns - 5, (box.h / -(-len(pile) // columns) - 5) / 0.9, 96)

    columns = max(range(1, len(pile) + 1), key=lambda count: (card_width(count), -count))
    width, rows = card_width(columns), -(-len(pile) // columns)
    cells = box.centred(columns * (width + 5), rows * (width * 0.9 + 5)).grid(columns, rows)
    for card, cell in zip(pile, cells, strict=False):
        face = cell.centred(width, width * 0.9)
        if card == pile[-1]:
            light(frame, face, GOLD)
        frame.card(card, face)
        if card in plan:
            draw_tag(frame, face, width * 0.36, plan[card])
