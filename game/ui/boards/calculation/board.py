"""The Calculation board: draws a position, and turns taps and drags into moves."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from game.core.rules import Event, Scored
from game.core.text import tr, trn
from game.rules.calculation import (
    DRAW,
    HAND,
    LONGEST_COMBO,
    TRANSFERS,
    Calculation,
    CalculationView,
    Completed,
    Drawn,
    Moved,
    Place,
    transfer,
)
from game.ui.boards.board import NO_ANNOTATIONS, Annotations, Board, Controller, Stat
from game.ui.boards.calculation import markings, pointers, taps, unseen, wording
from game.ui.boards.calculation.ladders import draw_ladders
from game.ui.boards.calculation.layout import Layout, lay_out, poses
from game.ui.boards.calculation.message import draw_message
from game.ui.boards.calculation.spread import draw_spread
from game.ui.boards.calculation.taps import STOCK, Play, Refusal, Selection
from game.ui.boards.highlight import light
from game.ui.boards.sprites import FLIGHT, SLIP
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.input.targets import Drag, Role, Target
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import CYAN, FOUNDATION_COLOURS, GOLD, PINK, WHITE, Colour, faded
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.words import signed

_LANDING = 0.14  # When, in its flight, a card seems to arrive.
_HIGHEST_NOTE = 8
_PROMPT_HEIGHT, _ADVICE_HEIGHT = 64.0, 150.0
_KEYS = {
    STOCK: ("space", "d", "pad x"),
    HAND: ("f",),
    **{Place("w", number): (key,) for number, key in enumerate("123456")},
    **{Place("f", number): (key,) for number, key in enumerate("qwer")},
}


def _id(place: Place) -> str:
    return {STOCK: "stock", HAND: "hand"}.get(place, str(place))


class CalculationBoard(Board[CalculationView]):
    rules: Calculation
    _selection: Selection | None = None
    _spread: Place | None = None
    _notes = NO_ANNOTATIONS

    @cached_property
    def _pan(self) -> Scroll:
        return Scroll(sideways=True)

    def stats(self) -> Sequence[Stat]:
        view = self.view
        combo = Stat(tr("Combo"), f"×{min(max(1, view.combo), LONGEST_COMBO)}", PINK)
        return Stat(tr("Left"), str(view.left)), combo

    def dismiss(self) -> bool:
        had = bool(self._selection or self._spread)
        self._reset()
        return had

    def _reset(self) -> None:
        self._selection = self._spread = None

    def _perform(self, events: Sequence[Event]) -> float:
        points = sum(event.points for event in events if isinstance(event, Scored))
        at, combo = self.now + _LANDING, self.view.combo
        for event in events:
            match event:
                case Drawn():
                    self.cue("flip")
                case Moved(target=target) if target.kind == "w":
                    self.cue("place", _LANDING / 2)
                case Moved(target=target):
                    colour, heat = FOUNDATION_COLOURS[target.number], min(combo, LONGEST_COMBO)
                    self.cue(f"combo{min(combo, _HIGHEST_NOTE)}", _LANDING / 2)
                    self.effects.sparks(target, at, colour, 4 + 4 * heat, 50 + 12 * heat)
                    self.effects.word(target, at, colour, signed(points), 14 + heat, is_score=True)
                case Completed(number):
                    self.cue("complete", _LANDING)
                    for wave in range(3):
                        colour = (FOUNDATION_COLOURS[number], WHITE, GOLD)[wave]
                        place = Place("f", number)
                        self.effects.sparks(place, at + 0.14 * wave, colour, 20 + wave, 170)
        return _LANDING + 0.02

    # Input

    def _tap(self, controller: Controller, place: Place) -> None:
        result, self._selection = (
            taps.tap(self.view, self._selection, place, self._notes.deliberate),
            None,
        )
        match result:
            case Play(move):
                controller.play(move)
            case Refusal(reason):
                controller.refuse(reason)
            case Selection():
                self._selection = result
                self.cue("tap")

    def _drag(
        self, controller: Controller, layout: Layout, source: Place, point: Point
    ) -> Drag | None:
        view = self.view
        card = None if source == STOCK else view.top(source)
        if source.kind == "f" or not (view.stock if source == STOCK else card):
            return None
        box, step = layout.top_card(view, source), self.step

        def drop(centre: Point) -> None:
            if self.step is not step:
                return
            if source == STOCK or math.dist(centre, box.centre) < SLIP:
                self._tap(controller, source)
                return
            near = {
                p: b.inset(-14).clip(Box.around(centre, box.w, box.h)).area
                for p, b in layout.places.items()
            }
            target = max(near, key=near.__getitem__)
            self._selection = None
            if near[target] and target != source and target.kind in "wf":
                controller.play(transfer(source, target))
            elif target != source or not near[target]:
                controller.refuse(
                    tr("Drop the card on a foundation or a waste pile.")
                    if source == HAND
                    else tr("Drop the card on a foundation.")
                )

        return self.lift(view.seen.index(card) if card else len(view.seen), box, point, drop)

    def _offer(
        self, frame: Frame, layout: Layout, controller: Controller, place: Place, box: Box
    ) -> None:
        tap, drag = (
            partial(self._tap, controller, place),
            partial(self._drag, controller, layout, place),
        )
        label, value = wording.place_name(place), wording.contents(self.rules, self.view, place)
        frame.add(Target(_id(place), Role.BUTTON, label, box, tap, drag, value=value), _KEYS[place])

    def _open_spread(self, place: Place) -> None:
        self._spread = place

    # Drawing

    def _draw(
        self, frame: Frame, area: Box, controller: Controller | None, notes: Annotations
    ) -> None:
        view, settings = self.view, frame.settings
        shape = frame.portrait, bool(controller), settings.left_handed, settings.large_print
        layout = lay_out(area, self.rules.piles, *shape)
        self._pan.fit(layout.window, layout.width, frame.now)
        if notes.move != self._notes.move and notes.move in TRANSFERS:
            self._pan.reveal(layout.panned(self._pan.offset).places[TRANSFERS[notes.move][1]])
        self._notes, layout = notes, layout.panned(self._pan.offset)
        self.anchors = {place: box.centre for place, box in layout.places.items()}
        self.cards_box = layout.window
        frame.backdrop()
        self._draw_panels(frame, layout, bool(controller))
        self._draw_cards(frame, layout)
        self._draw_targets(frame, layout, None if notes.locked else controller)
        if controller:
            controller.draw_controls(frame, layout.controls)
            frame.default = "hand" if view.hand else "stock" if view.stock else "w1"

    def _draw_panels(self, frame: Frame, layout: Layout, controlled: bool) -> None:
        view, notes, message = self.view, self._notes, layout.message
        draw_ladders(frame, layout.ladders, self.rules.sequences, view)
        if not frame.portrait and message.h > unseen.HEIGHT + _PROMPT_HEIGHT:
            advised = notes.metered or (controlled and (notes.move or notes.lesson))
            folded = advised and message.h <= unseen.HEIGHT + _ADVICE_HEIGHT
            counts, message = message.cut_top(unseen.height(view.ranks, bool(folded)), 8)
            unseen.draw_unseen(frame, counts, view)
        if self._selection and not notes.lesson:
            notes = replace(notes, message=self._selection.prompt, tone=CYAN)
        draw_message(frame, message, notes, wording.prompt(view, controlled))

    def _draw_cards(self, frame: Frame, layout: Layout) -> None:
        view, move, marks = self.view, self._notes.move, self._marks()
        goal = TRANSFERS[move][1] if move in TRANSFERS and not self._selection else None
        markings.draw_places(frame, layout, view, goal)
        if view.hand and not self.sprites.carry and frame.progress(self.arrived, FLIGHT) == 1:
            frame.glow(layout.places[HAND], faded(WHITE, 0.6), 10, 12)
        for place, colour in marks.items():
            light(frame, layout.top_card(view, place), colour)
        stock, foundation = layout.places[STOCK], layout.places[Place("f")]
        basis, dealing = (frame.pixels[2:], stock, foundation), self.arrived != LONG_AGO
        self.sprites.draw(frame, poses(view, layout, HAND in marks), stock, basis, dealing)
        self.warm(frame, foundation)
        markings.draw_stock_count(frame, layout, view)
        markings.draw_tags(frame, layout, view, {**self._notes.plan, **self._notes.marks})
        if self._selection:
            for place, colour in marks.items():
                pointers.draw_choice(frame, layout, view, place, colour)
        else:
            pointers.draw_move(frame, layout, view, move)

    def _marks(self) -> dict[Place, Colour]:
        notes = self._notes
        if self._selection:
            return dict.fromkeys(self._selection.moves, CYAN)
        if notes.move == DRAW:
            return {STOCK: GOLD}
        return dict.fromkeys(TRANSFERS.get(notes.move or "", ()), GOLD)

    def _draw_targets(self, frame: Frame, layout: Layout, controller: Controller | None) -> None:
        if controller:
            for place in (STOCK, HAND):
                self._offer(frame, layout, controller, place, layout.places[place])
        with frame.scrolling(self._pan, layout.window, layout.width):
            for place, box in layout.places.items():
                if place.kind == "w":
                    fan = layout.fan(place, len(self.view.wastes[place.number]))
                    if fan.badge:
                        spread = partial(self._open_spread, place)
                        label = tr("Spread out pile {pile}", pile=place.number + 1)
                        more = trn("{count} more", "{count} more", fan.tucked)
                        button = Button(f"spread {place}", label, spread, "eye", value=more)
                        button.draw(frame, fan.badge, stacked=True)
                        box = box.cut_top(fan.badge.h)[1]
                if controller and place.kind in "wf":
                    self._offer(frame, layout, controller, place, box)

    def draw_over(self, frame: Frame) -> None:
        super().draw_over(frame)
        if self._spread:
            draw_spread(frame, self.view, self._spread, self._notes.plan, self.dismiss)
