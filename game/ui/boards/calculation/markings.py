"""What is printed on and around the cards of the Calculation table."""

import math
from collections.abc import Mapping

from game.core.cards import Card, rank_label
from game.rules.calculation import TARGETS, WASTES, CalculationView, Place
from game.ui.boards.calculation.layout import Layout
from game.ui.boards.calculation.taps import STOCK
from game.ui.boards.highlight import light
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, lerp
from game.ui.kit.pictures import Face
from game.ui.kit.theme import FOUNDATION_COLOURS, GOLD, INK, WHITE, Colour, mix
from game.ui.kit.widgets.controls import pill


def draw_places(frame: Frame, layout: Layout, view: CalculationView) -> None:
    """All that lies under the cards."""
    stock = layout.places[STOCK]
    frame.still(_draw_outlines, layout)
    frame.still(_draw_stack, stock, min(3, (view.stock + 10) // 12))
    if not frame.portrait:
        words = f"{view.stock} IN STOCK"
        frame.still(Frame.text, words, layout.caption(STOCK), 16, frame.theme.muted)
    for place, pile in zip(WASTES, view.wastes, strict=False):
        if not pile:
            frame.still(_draw_vacancy, layout.places[place], bool(view.hand))
    fitting = view.accepting(view.hand)
    for place in TARGETS:
        frame.still(_draw_foundation, layout, place, view.wanted(place.number), place in fitting)


def _draw_outlines(frame: Frame, layout: Layout) -> None:
    line = mix(frame.theme.line, frame.theme.muted, 0.35)
    for place, box in layout.places.items():
        if place.kind != "f":
            frame.paint(box, shapes.dashed, frame.px(10), frame.px(1.4), line)


def _draw_stack(frame: Frame, stock: Box, thickness: int) -> None:
    for depth in range(thickness, 0, -1):
        frame.card(None, stock.moved(depth * 1.5, depth * 1.5))


def _draw_vacancy(frame: Frame, pile: Box, wanted: bool) -> None:
    colour = frame.theme.text if wanted else frame.theme.muted
    frame.text("HOLD HERE", pile.inset(6).cut_top(70)[0], 16, colour)


def _draw_foundation(
    frame: Frame, layout: Layout, place: Place, wanted: int | None, fits: bool
) -> None:
    colour = FOUNDATION_COLOURS[place.number]
    _draw_name(frame, layout.heading(place), place.number + 1, colour)
    if fits:
        light(frame, layout.places[place], colour)
    words = f"Next {rank_label(wanted)}" if wanted else "Done"
    pill(
        frame, layout.caption(place), words, colour, fits or not wanted, layout.label_height * 0.68
    )


def _draw_name(frame: Frame, box: Box, step: int, colour: Colour) -> None:
    # The title face has no lower case, so the plural's s is a small capital.
    size = box.h * 0.95
    taken = frame.title(f"By {step}", box.moved(-size * 0.25, 0), size, colour)
    tail = Box(taken.right, box.y + size * 0.1, size, box.h)
    frame.text("s", tail, size * 0.7, colour, Face.TITLE, "left")


def draw_stock_count(frame: Frame, layout: Layout, view: CalculationView) -> None:
    """A tall screen has no room under the stock, so the count goes on it."""
    if frame.portrait and view.stock:
        pill(frame, layout.places[STOCK].cut_bottom(22)[0].centred(38, 19), str(view.stock), WHITE)


def draw_pointer(frame: Frame, box: Box, colour: Colour) -> None:
    """Marks a lit place by shape as well as by colour."""
    badge = Box.around((box.cx, box.y + 1), 22, 22)
    frame.panel(badge, colour, INK, 11, 1.5)
    frame.icon("down", badge.inset(4.5).moved(0, 1), INK)


def draw_trail(frame: Frame, start: Point, end: Point) -> None:
    """Dots that swell from a card to where it should go."""
    count = max(3, round(math.dist(start, end) / 17))
    for number in range(count + 1):
        along = number / count
        x = lerp(start[0], end[0], along)
        y = lerp(start[1], end[1], along) - math.sin(along * math.pi) * 24
        side = 18 if number == count else 7 + round(5 * along)
        frame.panel(Box.around((x, y), side, side), GOLD, INK, side / 2, 1.5)


def draw_tag(frame: Frame, card: Box, strip: float, foundation: int) -> None:
    """Which foundation a card is kept for. It covers the suit, which never matters here."""
    tag = Box(card.right - card.w * 0.42, card.y, card.w * 0.4, strip).inset(0.5, strip * 0.1)
    frame.panel(tag, FOUNDATION_COLOURS[foundation], INK, min(6, tag.h / 2), 1)
    frame.title(f"+{foundation + 1}", tag.inset(2, 0), min(15, tag.h * 0.9), INK)


def draw_tags(
    frame: Frame, layout: Layout, view: CalculationView, plan: Mapping[Card, int]
) -> None:
    for place, pile in zip(WASTES, view.wastes if plan else (), strict=False):
        fan = layout.fan(place, len(pile))
        for card, box in list(zip(pile, fan.cards, strict=True))[fan.tucked :]:
            if card in plan:
                strip = fan.strip / fan.index_scale if card == pile[-1] else fan.strip
                frame.still(draw_tag, box, strip, plan[card])
