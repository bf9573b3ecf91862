"""Where everything on the Calculation table belongs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from game.core.cards import Card
from game.solitaires.calculation.rules import (
    FOUNDATIONS,
    HAND,
    TARGETS,
    WASTES,
    Calculation,
    CalculationView,
    Place,
)
from game.solitaires.calculation.table.taps import STOCK
from game.ui.boards.sprites import Pose
from game.ui.kit.art.cards import ASPECT, STRIP
from game.ui.kit.geometry import GAP, TOUCH, WIDEST, Box, air, clamp
from game.ui.kit.theme import LARGE, SMALL
from game.ui.kit.widgets.buttons import HEIGHT

_PITCH = 1.16  # From one column to the next, in card widths.
_LARGE_PRINT_CARD = 88.0  # A large-print table pans, rather than make its cards narrower.
_AMPLE_CARD = 112.0
_PILE_PADDING = 4.0
_LOOSE = 32.0  # From card to card, where a pile has room to open out for a loop's arrows.
_ASPECTS = (ASPECT, 1.0, 0.64)  # As a pile grows its cards get shorter, and then they close up.
_READABLE = 19.0  # From card to card, for a tag that is easy to read.
_TIGHTEST = 0.54  # Of a full strip. A pile that is closer than this tucks its oldest cards away.


class Fan(NamedTuple):
    """One waste pile. Its oldest `tucked` cards hide behind a badge that spreads them."""

    cards: tuple[Box, ...]
    full_strip: float
    strip: float  # How much of a covered card shows.
    tucked: int = 0
    badge: Box | None = None

    @property
    def index_scale(self) -> float:
        """It has few values, since each needs its own pictures of the cards."""
        return int(self.strip / self.full_strip * 8 + 0.5) / 8

    def band(self, height: int) -> Box:
        """Where a card has its rank and suit. The top card's are never made smaller."""
        on_top = height == len(self.cards) - 1
        return self.cards[height].cut_top(self.full_strip if on_top else self.strip)[0]


@lru_cache(maxsize=32)
def fan_out(pile: Box, count: int, large_print: bool, loose: bool, foot: float = 0) -> Fan:
    """The `foot` of the lane is left clear until the cards would have to close up."""
    room = pile.inset(_PILE_PADDING)
    full, covered = room.w * STRIP * (1.25 if large_print else 1), max(1, count - 1)
    for aspect in _ASPECTS:
        card = room._replace(h=room.w * aspect)
        if (spare := room.h - foot - card.h) >= (count - 1) * full:
            pitch = max(full, min(spare / covered, _LOOSE) * loose)
            return Fan(tuple(card.moved(0, n * pitch) for n in range(count)), full, full)
    if (strip := min(full, (room.h - card.h) / covered)) >= full * _TIGHTEST:
        return Fan(tuple(card.moved(0, n * strip) for n in range(count)), full, strip)
    strip = full * _TIGHTEST
    tucked = count - max(1, int((room.h - TOUCH - card.h) / strip) + 1)
    boxes = (card.moved(0, TOUCH + max(0, n - tucked) * strip) for n in range(count))
    return Fan(tuple(boxes), full, strip, tucked, pile.cut_top(TOUCH)[0])


@dataclass(frozen=True, eq=False)
class Layout:
    places: Mapping[Place, Box]
    window: Box  # The foundations and piles, as much as is on screen.
    width: float  # The width of all the foundations and piles, on screen or not.
    label_height: float
    ladders: Box
    message: Box
    controls: Box
    large_print: bool
    loose: bool = False
    lettering: float = SMALL  # The size of the words that are printed on the table.

    def panned(self, offset: float) -> "Layout":
        if not offset:
            return self
        places = {
            place: box if place in (STOCK, HAND) else box.moved(-offset, 0)
            for place, box in self.places.items()
        }
        return replace(self, places=places)

    def heading(self, foundation: Place) -> Box:
        box = self.places[foundation]
        return Box(box.x, box.y - self.label_height, box.w, self.label_height - 3)

    def caption(self, place: Place) -> Box:
        box = self.places[place]
        return Box(box.x, box.bottom + 6, box.w, self.label_height)

    def foot(self, pile: Place) -> Box:
        """The end of a pile's lane, which only a long pile covers, for its name."""
        return self.places[pile].cut_bottom(self.lettering)[0].moved(0, -_PILE_PADDING)

    def fan(self, pile: Place, count: int) -> Fan:
        return fan_out(self.places[pile], count, self.large_print, self.loose, self.lettering)

    def top_card(self, view: CalculationView, place: Place) -> Box:
        if place.kind == "w" and (count := len(view.wastes[place.number])):
            return self.fan(place, count).cards[-1]
        return self.places[place]


class Shape(NamedTuple):
    portrait: bool
    controlled: bool  # There is a player, who needs room for buttons.
    large_print: bool
    looped: bool  # A loop is on show, so the piles open out and a tall screen's message grows.


@lru_cache(maxsize=8)
def lay_out(area: Box, rules: Calculation, shape: Shape, left_handed: bool) -> Layout:
    """The stock and the buttons lie under the right hand, or under the left if `left_handed`."""
    margin = air(area)
    room = area.inset(margin, margin * 0.8).at_most(WIDEST)
    layout = _tall(room, rules, shape) if shape.portrait else _wide(room, rules, shape)
    layout = replace(layout, loose=shape.looped)
    if not left_handed:
        return layout
    window = layout.window.mirrored(area)
    places = {
        place: box.mirrored(area)
        if place in (STOCK, HAND)
        else box.moved(window.x - layout.window.x, 0)
        for place, box in layout.places.items()
    }
    ladders, message = layout.ladders.mirrored(area), layout.message.mirrored(area)
    controls = layout.controls.mirrored(area)
    return replace(
        layout, places=places, window=window, ladders=ladders, message=message, controls=controls
    )


def _columns(room: Box, rules: Calculation, width: float, label: float) -> dict[Place, Box]:
    """Good play often makes a pile as long as a ladder, so the foundations give way to one."""
    piles, longest = rules.piles, (rules.ranks - 1) * _READABLE + width * _ASPECTS[-1]
    spare = room.h - 2 * label - 12 - 2 * _PILE_PADDING - longest
    card = Box(0, 0, width, clamp(spare, width * 0.8, width * ASPECT))
    top, below = room.cut_top(label)[1].cut_top(card.h, label + 12)
    places = {
        place: cell.centred(card.w, card.h)
        for place, cell in zip(TARGETS, top.columns(FOUNDATIONS), strict=True)
    }
    lanes = below.at_most(below.w * piles / FOUNDATIONS).columns(piles)
    for place, lane in zip(WASTES, lanes, strict=False):
        places[place] = lane.at_most(min(card.w + 2 * _PILE_PADDING, lane.w - 2))
    return places


def _wide(area: Box, rules: Calculation, shape: Shape) -> Layout:
    _, controlled, large_print, _ = shape
    # On a large screen the cards grow more slowly, which leaves room for the ladders and the piles.
    width = min(area.w / 9.15, area.h / 4.5)
    width -= max(0, width - _AMPLE_CARD) * 0.25
    card, label = Box(0, 0, width, width * ASPECT), clamp(width * 0.23, 16, 26)
    area = area.at_most(width * 11.4)
    gap = clamp((area.w - width * 9) / 4, GAP, width * 0.3)
    side, rest = area.cut_right(max(width * 2.3, (area.w - 2 * gap) * 0.26), gap)
    window, ladders = rest.cut_right(max(width * _PITCH * 4, rest.w * 0.66), gap)
    top, below = side.cut_top(label)[1].cut_top(card.h, label + 12)
    hand, stock = (cell.centred(card.w, card.h) for cell in top.columns(2))
    controls, message = below.cut_bottom(2 * HEIGHT + GAP, GAP) if controlled else (below, below)
    places = {STOCK: stock, HAND: hand, **_columns(window, rules, width, label)}
    ladders = ladders.cut_top(min(ladders.h, ladders.w * (rules.ranks + 1) * 0.22))[0]
    layout = Layout(places, window, window.w, label, ladders, message, controls, large_print)
    return replace(layout, lettering=LARGE) if width > _AMPLE_CARD * 1.2 else layout


def _tall(area: Box, rules: Calculation, shape: Shape) -> Layout:
    _, controlled, large_print, looped = shape
    controls, rest = area.cut_bottom(HEIGHT, GAP) if controlled else (area, area)
    width = min(area.w / 4 - 2 * _PILE_PADDING - 2, rest.h / 6.2)
    ladders, rest = rest.cut_top(clamp(rest.h * 0.15, 78, 150), 4)
    bottom, window = rest.cut_bottom(width * 0.86 * ASPECT + 26 * looped, GAP)
    small, gap = (max(TOUCH, width * 0.58), 6) if looped else (width * 0.86, 10)
    stock, bottom = bottom.cut_right(small, gap)
    hand, message = bottom.cut_right(small, gap)
    stock, hand = (box.centred(small, small * ASPECT) for box in (stock, hand))
    columns = window.at_most(width * 5.6)
    if controlled and large_print and max(width, window.w / _PITCH / 4) < _LARGE_PRINT_CARD:
        width = _LARGE_PRINT_CARD
        columns = window._replace(w=width * _PITCH * 4)
    label = clamp(width * 0.23, 16, 26)
    places = {STOCK: stock, HAND: hand, **_columns(columns, rules, width, label)}
    length = max(window.w, columns.w)
    return Layout(places, window, length, label, ladders, message, controls, large_print)


@lru_cache(maxsize=4)
def cards_only(area: Box, rules: Calculation, shape: Shape) -> Layout:
    """With no ladders and no message, the cards are larger and the piles have the full height."""
    room, piles = area.inset(air(area)), rules.piles
    columns = 1 + (max(piles, FOUNDATIONS) if shape.portrait else piles + 2)
    width = min(room.w / columns / _PITCH, room.h / (4.5 if shape.portrait else 4.0))
    card, label, pitch = Box(0, 0, width, width * ASPECT), width * 0.24, width * _PITCH
    room = room.at_most(pitch * (columns + 1), width * 7)
    gap = (room.w - pitch * columns) / 2
    side, window = room.cut_right(pitch, gap)

    def in_two_rows(box: Box, across: int) -> list[Box]:
        cells = box.cut_top(width * 4.0)[0].grid(across, 2)
        return [cell.centred(card.w, card.h) for cell in cells]

    places = dict(zip((STOCK, HAND), in_two_rows(side, 1), strict=True))
    if shape.portrait:
        places |= _columns(window, rules, width, label)
    else:
        homes, lanes = window.cut_left(2 * pitch, gap)
        places |= zip(TARGETS, in_two_rows(homes, 2), strict=True)
        lane = width + 2 * _PILE_PADDING
        places |= zip(WASTES, (box.at_most(lane) for box in lanes.columns(piles)), strict=False)
    large, loose = shape.large_print, shape.looped
    return Layout(places, window, window.w, label, side, side, side, large, loose, label)


@lru_cache(maxsize=2)
def poses(view: CalculationView, layout: Layout, hand_lit: bool) -> Sequence[Pose]:
    """A card's key is its place in the stock, so the top of the stock becomes the drawn card."""
    keys: dict[Card, object] = {card: number for number, card in enumerate(view.seen)}
    found = []
    if view.stock:
        found.append(Pose(len(view.seen), None, layout.places[STOCK]))
    for place, pile in zip(TARGETS, view.foundations, strict=True):
        box, delay = layout.places[place], 0.08 * place.number
        found += [
            Pose(keys.get(card, card), card, box, buried=card != pile[-1], delay=delay)
            for card in pile
        ]
    for place, pile in zip(WASTES, view.wastes, strict=False):
        fan = layout.fan(place, len(pile))
        for number, (card, box) in enumerate(zip(pile, fan.cards, strict=True)):
            index = 1.0 if card == pile[-1] else fan.index_scale
            found.append(Pose(keys[card], card, box, index, buried=number < fan.tucked))
    if view.hand:
        found.append(
            Pose(keys[view.hand], view.hand, layout.places[HAND], angle=0 if hand_lit else -3)
        )
    return found
