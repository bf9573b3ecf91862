"""What is printed on and around the cards of the Calculation table."""

import re
from collections.abc import Container

from game.core.cards import rank_label
from game.core.text import tr, trc, trn
from game.solitaires.calculation.rules import (
    HAND,
    TARGETS,
    WASTES,
    CalculationView,
    Place,
    foundation_name,
)
from game.solitaires.calculation.table.gestures import Gestures
from game.solitaires.calculation.table.layout import Layout
from game.solitaires.calculation.table.taps import STOCK
from game.solitaires.calculation.words.loops import rung_number
from game.ui.boards.highlight import light
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.pictures import Face
from game.ui.kit.theme import CREAM, FOUNDATION_COLOURS, INK, WHITE, Colour, mix
from game.ui.kit.widgets.controls import pill
from game.ui.kit.widgets.text import Paragraph

_ENDING = re.compile(r"(?<=\d)[a-z]$")


def draw_places(frame: Frame, layout: Layout, gestures: Gestures, silent: Container[Place]) -> None:
    """Draw all that lies under the cards. An empty pile that is `silent` has no words on it."""
    books, view, stock = gestures.books, gestures.view, layout.places[STOCK]
    # The method counts an empty pile as the last rung, which only one who chooses jobs need know.
    counts_as = rung_number(view.ranks - 1) if gestures.keeps_marks or books.planned else ""
    frame.still(_draw_outlines, layout)
    frame.still(_draw_stack, stock, min(3, (view.stock + 10) // 12))
    if not frame.portrait:
        words = trn("{count} IN STOCK", "{count} IN STOCK", view.stock)
        box = layout.caption(STOCK).inset(-5, 0)
        frame.still(Frame.text, words, box, layout.lettering, frame.theme.muted)
    for place, pile in zip(WASTES, view.wastes, strict=False):
        foot = layout.foot(place).inset(3, -1)
        if not pile or layout.top_card(view, place).bottom <= foot.y + 1:
            name = tr("Pile {pile}", pile=place.number + 1)
            frame.still(Frame.text, name, foot, layout.lettering, frame.theme.muted)
        if not pile and place not in silent and (view.hand or view.stock):
            frame.still(_draw_vacancy, layout, place, bool(view.hand), counts_as)
    for place in TARGETS:
        card, wanted = books.next_for(place.number), view.wanted(place.number)
        name, colour = foundation_name(place.number), FOUNDATION_COLOURS[place.number]
        frame.still(_draw_name, layout.heading(place), name, colour)
        source = WASTES[books.piles[card]] if card else HAND
        if ready := (source, place) in books.ready:
            frame.still(light, layout.places[place], colour)
        if card:
            frame.still(_draw_promise, layout, place, card.rank, source, ready)
        else:
            frame.still(_draw_wanted, layout, place, wanted, ready)


def _draw_outlines(frame: Frame, layout: Layout) -> None:
    line = mix(frame.theme.line, frame.theme.muted, 0.35)
    for place, box in layout.places.items():
        if place.kind != "f":
            frame.paint(box, shapes.dashed, frame.px(10), frame.px(1.4), line)


def _draw_stack(frame: Frame, stock: Box, thickness: int) -> None:
    for depth in range(thickness, 0, -1):
        frame.card(None, stock.moved(depth * 1.5, depth * 1.5))


def _draw_vacancy(frame: Frame, layout: Layout, pile: Place, wanted: bool, number: str) -> None:
    colour = frame.theme.text if wanted else frame.theme.muted
    box = layout.places[pile].inset(6).cut_top(58)[0]
    # Translators: on an empty pile, which is treated as this rung's number. Keep it very short.
    words = tr("Counts as {rung}", rung=number) if number else tr("HOLD HERE")
    Paragraph(words, layout.lettering, colour).draw(frame, box)


def _draw_promise(
    frame: Frame, layout: Layout, place: Place, rank: int, pile: Place, due: bool
) -> None:
    colour, caption = FOUNDATION_COLOURS[place.number], layout.caption(place)
    frame.panel(caption, colour if due else CREAM, colour, caption.h / 2, 1.6)
    # Translators: on a foundation whose next card is waiting on a pile. Keep it very short.
    words = tr("{rank} from pile {pile}", rank=rank_label(rank), pile=pile.number + 1)
    room = caption.inset(4, 0)
    if frame.least_width(words) > room.w:
        words = tr("Pile {pile}", pile=pile.number + 1)
    frame.text(words, room, caption.h * 0.86, INK)


def _draw_wanted(
    frame: Frame, layout: Layout, place: Place, wanted: int | None, fits: bool
) -> None:
    colour, caption = FOUNDATION_COLOURS[place.number], layout.caption(place)
    # Translators: on a foundation, the rank that it wants next. Keep it very short.
    words = (
        tr("Next {rank}", rank=rank_label(wanted))
        if wanted
        else trc("a complete foundation", "Done")
    )
    pill(frame, caption, words, colour, fits or not wanted, layout.label_height * 0.68)


def _draw_name(frame: Frame, box: Box, name: str, colour: Colour) -> None:
    # The title face has no lower case, so a letter after the number is a small capital.
    size, stem = box.h * 0.95, _ENDING.sub("", name)
    ending = name.removeprefix(stem)
    taken = frame.title(stem, box.moved(-size * 0.25 * len(ending), 0), size, colour)
    if ending:
        tail = Box(taken.right, box.y + size * 0.1, size, box.h)
        frame.text(ending, tail, size * 0.7, colour, Face.TITLE, "left")


def draw_stock_count(frame: Frame, layout: Layout, view: CalculationView) -> None:
    """A tall screen has no room under the stock, so the count goes on it."""
    if frame.portrait and view.stock:
        pill(frame, layout.places[STOCK].cut_bottom(22)[0].centred(38, 19), str(view.stock), WHITE)
