"""Signs that say where to tap. Each keeps below its card's rank, and so hides nothing needed."""

from collections.abc import Container

from game.core.cards import rank_label
from game.core.text import tr, trc
from game.solitaires.calculation.rules import DRAW, HAND, TARGETS, TRANSFERS, CalculationView, Place
from game.solitaires.calculation.table.gestures import Gestures
from game.solitaires.calculation.table.layout import Layout
from game.solitaires.calculation.table.tags import draw_landing, draw_offer, draw_ring, offer_box
from game.solitaires.calculation.table.taps import STOCK
from game.ui.kit.art.cards import below_rank
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.theme import CLEAR, CYAN, GOLD, INK, RED, WHITE, Colour

_BELOW_VACANCY = 64.0  # An empty pile has words of its own at the top.


def _room(frame: Frame, layout: Layout, view: CalculationView, place: Place) -> Box:
    card = layout.top_card(view, place)
    height = clamp(card.w * 0.3, 22, 32)
    if place.kind == "w" and not view.wastes[place.number]:
        return card.cut_top(_BELOW_VACANCY)[1].cut_top(height)[0]
    return (card if place == STOCK else below_rank(card, frame.deck)).at_most(card.w, height)


def draw_pointers(frame: Frame, layout: Layout, gestures: Gestures, move: str | None) -> None:
    """All that asks for a tap. A move that is pointed out has both of its ends to itself."""
    ends = TRANSFERS.get(move or "", ())
    _draw_jobs(frame, layout, gestures, ends)
    _draw_rings(frame, layout, gestures, move)
    _draw_signs(frame, layout, gestures, ends)
    _draw_move(frame, layout, gestures.view, move, bool(gestures.sure_job))


def _draw_jobs(frame: Frame, layout: Layout, gestures: Gestures, ends: Container[Place]) -> None:
    choice, books = gestures.choice, gestures.books
    unmarks = bool(choice.picked and not choice.carried)
    for place, offer in gestures.offers().items():
        if place not in ends:
            frame.still(draw_offer, offer_box(frame, layout, place), offer, unmarks)
    for pile, job in gestures.shown_jobs().items():
        if pile not in ends:
            room = _room(frame, layout, books.view, pile)
            frame.still(draw_landing, room.inset(room.w * 0.12, 0), job, False)
    holds = books.holds if gestures.notes.on_mark else {}
    fits = [job for job in holds if (HAND, TARGETS[job.ladder]) in books.ready]
    if len(fits) > 1 and not (choice.picked or choice.selection):
        for job in (job for job in fits if TARGETS[job.ladder] not in ends):
            frame.still(draw_landing, offer_box(frame, layout, TARGETS[job.ladder]), job, True)


def _draw_rings(frame: Frame, layout: Layout, gestures: Gestures, move: str | None) -> None:
    """The card that has been picked, and the card or job that is pointed out."""
    picked, books = gestures.choice.picked, gestures.books
    card, ladder = gestures.notes.job or (None, 0)
    if picked:
        draw_ring(frame, layout, books, picked, CYAN)
    if card and card == gestures.pointed_card != picked:
        draw_ring(frame, layout, books, card, GOLD)
    held = card == books.view.hand and move in TRANSFERS and gestures.must_choose(ladder, move)
    if card and (held or card == picked):
        ring = offer_box(frame, layout, TARGETS[ladder]).inset(-4)
        frame.panel(ring.inset(-4), CLEAR, INK, 15, 8.5)
        frame.panel(ring.inset(-2.5), CLEAR, GOLD, 13, 5.5)


def _draw_signs(frame: Frame, layout: Layout, gestures: Gestures, ends: Container[Place]) -> None:
    """A place that would make a loop says so, and any other that is lit asks for a tap."""
    books, selection, offers = gestures.books, gestures.choice.selection, gestures.offers()
    for place in layout.places:
        room = _room(frame, layout, books.view, place)
        if place not in offers and place not in ends and gestures.loops_on(place):
            words = tr("Loop")
            if looper := books.looping_plays.get(place):
                # Translators: on a foundation, a warning not to play a card. Keep it very short.
                words = tr("{rank} would loop", rank=rank_label(looper.rank))
            _draw_sign(frame, room, words, RED, WHITE)
        elif selection and place == selection.origin and place in selection.moves:
            # Translators: on a pile that a second tap will cover. Keep it very short.
            _draw_sign(frame, room, tr("Tap again"), CYAN)
        elif selection and place in selection.moves and not selection.against_tag:
            _draw_choice(frame, room)


def _draw_choice(frame: Frame, room: Box) -> None:
    """Marks a lit place by shape as well as by colour."""
    badge = room.centred(room.h, room.h)
    frame.panel(badge, CYAN, INK, badge.h / 2, 1.5)
    frame.icon("down", badge.inset(badge.h * 0.2).moved(0, 1), INK)


def _draw_move(
    frame: Frame, layout: Layout, view: CalculationView, move: str | None, tagged: bool
) -> None:
    """Names both ends of a move. A line between them would have to cross other cards."""
    if move == DRAW:
        _draw_sign(frame, _room(frame, layout, view, STOCK), trc("take a card", "Draw"))
    elif move in TRANSFERS:
        for place, words in zip(TRANSFERS[move], (tr("Move this"), tr("To here")), strict=True):
            if not (tagged and place == HAND):  # Its tag lies where the sign would.
                _draw_sign(frame, _room(frame, layout, view, place), words)


def _draw_sign(frame: Frame, room: Box, words: str, fill: Colour = GOLD, ink: Colour = INK) -> None:
    sign = room.inset(-2, 0)
    frame.panel(sign, fill, INK, sign.h / 2, 1.5)
    frame.text(words, sign.inset(4, 0).moved(0, -0.5), sign.h * 0.76, ink)
