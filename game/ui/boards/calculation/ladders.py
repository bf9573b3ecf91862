"""The four ladders: every sequence, how far it has climbed, and where a card could land."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.cards import rank_label
from game.rules.calculation import FOUNDATIONS, CalculationView
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import FOUNDATION_COLOURS, INK, WHITE, Colour, mix


@lru_cache(maxsize=4)
def _lanes(box: Box, ranks: int) -> list[list[Box]]:
    """For each foundation, the cell of its heading and then its rungs."""
    if box.h > box.w:
        return [lane.rows(ranks + 1, 3) for lane in box.inset(7).columns(FOUNDATIONS, 3)]
    return [lane.columns(ranks + 1, 1.5) for lane in box.inset(3).rows(FOUNDATIONS, 1.5)]


def _type_size(cell: Box) -> float:
    return min(cell.h * 0.8, cell.w * 0.56, 19)


def draw_ladders(
    frame: Frame, box: Box, sequences: Sequence[Sequence[int]], view: CalculationView
) -> None:
    frame.panel(box, radius=12 if box.h > box.w else 8)
    in_hand = view.hand.rank if view.hand else None
    for number, (head, *rungs) in enumerate(_lanes(box, view.ranks)):
        colour, climbed = FOUNDATION_COLOURS[number], len(view.foundations[number])
        frame.still(Frame.title, f"+{number + 1}", head, _type_size(head), colour)
        for height, (rank, rung) in enumerate(zip(sequences[number], rungs, strict=True)):
            landing = height >= climbed and rank == in_hand
            frame.still(
                _draw_rung, rung, rank, colour, height < climbed, height == climbed, landing
            )


def _draw_rung(
    frame: Frame, box: Box, rank: int, colour: Colour, passed: bool, wanted: bool, landing: bool
) -> None:
    theme = frame.theme
    fill, ink = (colour, INK) if wanted else (theme.raised, theme.text)
    if passed:
        fill, ink = mix(theme.panel, colour, 0.14), mix(theme.panel, colour, 0.74)
    frame.panel(box, fill, WHITE if landing else None, min(6, box.h / 4), 2)
    frame.title(rank_label(rank), box, _type_size(box) * (0.8 if passed else 1), ink)
