"""The four ladders: every sequence, how far it has climbed, and where a card could land."""

from collections.abc import Sequence

from game.core.cards import Card, rank_label
from game.rules.calculation import FOUNDATION_SIZE, FOUNDATIONS
from game.ui.frame import Frame
from game.ui.geometry import Box
from game.ui.theme import FOUNDATION_COLOURS, INK, WHITE, mix


def draw_ladders(
    frame: Frame,
    box: Box,
    sequences: Sequence[Sequence[int]],
    heights: Sequence[int],
    hand: Card | None,
) -> None:
    theme, upright = frame.theme, box.h > box.w
    frame.panel(box, radius=12 if upright else 8)
    gap = 3 if upright else 1.5
    inside = box.inset(7 if upright else 3)
    lanes = (inside.columns if upright else inside.rows)(FOUNDATIONS, gap)
    for number, (lane, colour) in enumerate(zip(lanes, FOUNDATION_COLOURS, strict=True)):
        head, *rungs = (lane.rows if upright else lane.columns)(FOUNDATION_SIZE + 1, gap)
        size = min(head.h * 0.8, head.w * 0.56, 19)
        frame.title(f"+{number + 1}", head, size, colour)
        climbed = heights[number]
        for height, (rank, rung) in enumerate(zip(sequences[number], rungs, strict=True)):
            fill, ink = theme.raised, theme.text
            if height < climbed:
                fill, ink = mix(theme.panel, colour, 0.14), mix(theme.panel, colour, 0.74)
            elif height == climbed:
                fill, ink = colour, INK
            landing = height >= climbed and hand is not None and rank == hand.rank
            frame.panel(rung, fill, WHITE if landing else None, min(6, rung.h / 4), 2)
            frame.title(rank_label(rank), rung, size * (0.8 if height < climbed else 1), ink)
