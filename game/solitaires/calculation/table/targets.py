"""The places of the Calculation table, as things to tap, drag and press."""

from dataclasses import dataclass
from functools import partial

from game.core.text import tr, trn
from game.solitaires.calculation.rules import HAND, CalculationView, Place
from game.solitaires.calculation.table import wording
from game.solitaires.calculation.table.commentary import foretold
from game.solitaires.calculation.table.drags import TagDrag, drop_card
from game.solitaires.calculation.table.gestures import Gestures, Offer
from game.solitaires.calculation.table.ladders import nearest_card
from game.solitaires.calculation.table.layout import Layout
from game.solitaires.calculation.table.tags import offer_box
from game.solitaires.calculation.table.taps import LADDERS, STOCK
from game.ui.boards.board import Board, Controller
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box, Point
from game.ui.kit.input.targets import Drag, Role, Target
from game.ui.kit.widgets.buttons import Button

_KEYS = {
    STOCK: ("space", "d", "pad x"),
    HAND: ("f",),
    **{Place("w", number): (key,) for number, key in enumerate("123456")},
    **{Place("f", number): (key,) for number, key in enumerate("qwer")},
}


def target_id(place: Place, gestures: Gestures) -> str:
    """The target that gives a place's job, if it offers one, or else the place's own."""
    if gestures.shares(place):
        return f"job {place}"
    return {STOCK: "stock", HAND: "hand", LADDERS: "ladders"}.get(place, str(place))


@dataclass
class Targets:
    """With no controller, a long pile can still be spread out."""

    board: Board[CalculationView]
    gestures: Gestures
    layout: Layout
    controller: Controller | None

    def add_fixed(self, frame: Frame) -> None:
        controller, gestures = self.controller, self.gestures
        if controller is None:
            return
        for place in (STOCK, HAND):
            self._add(frame, controller, place, self.layout.places[place], None)
        if gestures.notes.on_mark:
            toggle, label = (
                partial(gestures.toggle_picking, controller),
                tr("Ladders: tag a card with a job"),
            )
            target = Target("ladders", Role.BUTTON, label, self.layout.ladders, toggle)
            target.value, target.on = wording.jobs(gestures.books), bool(gestures.choice.picked)
            target.scrub = self._pick_rung if gestures.books.promised else None
            frame.add(target, "j")
        if gestures.notes.on_mark and gestures.view.hand and not gestures.choice.picked:
            frame.bind(("pad x",), gestures.choose_next)  # There is nothing to draw just now.
            frame.steppers.add(gestures.choose_next)

    def add_panned(self, frame: Frame) -> None:
        layout, offers = self.layout, self.gestures.offers()
        for place, box in layout.places.items():
            if place.kind == "w":
                fan = layout.fan(place, len(self.gestures.view.wastes[place.number]))
                if fan.badge:
                    label = tr("Spread out pile {pile}", pile=place.number + 1)
                    more = trn("{count} more", "{count} more", fan.tucked)
                    spread = partial(self._spread, place)
                    button = Button(f"spread {place}", label, spread, "eye", value=more)
                    button.draw(frame, fan.badge, stacked=True)
                    box = box.cut_top(fan.badge.h)[1]
            if self.controller and self.gestures.shares(place):
                box = self._add_above_job(frame, self.controller, place)
            if self.controller and place.kind in "wf":
                self._add(frame, self.controller, place, box, offers.get(place))

    def _add_above_job(self, frame: Frame, controller: Controller, place: Place) -> Box:
        """Add the part of a foundation that plays the card that fits, and return the job's part."""
        layout, gestures = self.layout, self.gestures
        name, caption = layout.heading(place), layout.caption(place)
        whole = name._replace(h=caption.bottom - name.y)
        box, job = whole.cut_top(max(TOUCH, offer_box(frame, layout, place).y - whole.y))
        play = partial(gestures.tap_to_play, controller, place)
        target = Target(str(place), Role.BUTTON, wording.place_name(place), box, play)
        target.value = wording.contents(gestures.books, place)
        frame.add(target)
        return job

    def _add(
        self, frame: Frame, controller: Controller, place: Place, box: Box, offer: Offer | None
    ) -> None:
        gestures, choice = self.gestures, self.gestures.choice
        tap, drag = partial(gestures.tap, controller, place), partial(self._drag, controller, place)
        target = Target(
            target_id(place, gestures), Role.BUTTON, wording.place_name(place), box, tap, drag
        )
        target.value = (
            f"{foretold(gestures, place, offer)} {wording.contents(gestures.books, place)}".strip()
        )
        target.on = offer.chosen if offer else None
        # A second tap covers a lit pile, or steps down the pile of the picked card.
        target.repeats = bool(
            choice.picked or (choice.selection and choice.selection.origin == place)
        )
        if place.kind == "w" and gestures.can_pick_from(place) and not choice.carried:
            target.drag, target.scrub = None, partial(self._pick_card, place)
        frame.add(target, _KEYS[place])

    def _spread(self, pile: Place) -> None:
        self.gestures.choice.spread = pile

    def _pick_rung(self, point: Point) -> None:
        gestures = self.gestures
        card = gestures.pointed_card or nearest_card(self.layout.ladders, gestures.books, point)
        gestures.pick(card, roams=True)

    def _pick_card(self, pile: Place, point: Point) -> None:
        """A finger can go straight to a buried card, where a key has to step down the pile."""
        if cards := self.gestures.view.wastes[pile.number]:
            begun = sum(box.y <= point[1] for box in self.layout.fan(pile, len(cards)).cards)
            self.gestures.pick(cards[max(0, begun - 1)], self.gestures.choice.roams)

    def _drag(self, controller: Controller, pressed: Place, point: Point) -> Drag | None:
        """A drag from a foundation's job carries the card in hand, with that job."""
        gestures, layout, view = self.gestures, self.layout, self.gestures.view
        if tag := TagDrag.begin(gestures, controller, layout, point):
            return tag
        offer = None if gestures.choice.picked else gestures.offers().get(pressed)
        source = HAND if offer else pressed
        card = None if source == STOCK else view.top(source)
        if source.kind == "f" or not (view.stock if source == STOCK else card):
            return None
        if offer:
            gestures.choose(offer.job)
        box = layout.top_card(view, pressed)

        def drop(centre: Point, slipped: bool) -> None:
            if not (slipped or source == STOCK):
                drop_card(gestures, controller, layout, source, Box.around(centre, box.w, box.h))
            elif not offer:
                gestures.tap(controller, source)

        return self.board.lift(view.seen.index(card) if card else len(view.seen), box, point, drop)
