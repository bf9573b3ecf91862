"""The Calculation board: acts out moves, and draws a position with all that is laid over it."""

from collections.abc import Sequence
from functools import cached_property

from game.core.cards import DECK, JACK
from game.core.rules import Event, points_of
from game.core.text import tr
from game.solitaires.calculation.engine.loops import Loop
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import (
    DRAW,
    HAND,
    LONGEST_COMBO,
    TRANSFERS,
    WASTES,
    Calculation,
    CalculationView,
    Completed,
    Drawn,
    Moved,
    Place,
)
from game.solitaires.calculation.table import ladders, pointers, printing, tags, unseen, wording
from game.solitaires.calculation.table.commentary import CalculationCommentary
from game.solitaires.calculation.table.gestures import Choice, Gestures
from game.solitaires.calculation.table.layout import Layout, Shape, cards_only, lay_out, poses
from game.solitaires.calculation.table.loop_picture import draw_loop, table_for
from game.solitaires.calculation.table.message import draw_message
from game.solitaires.calculation.table.notes import JobNotes
from game.solitaires.calculation.table.spread import draw_spread
from game.solitaires.calculation.table.taps import STOCK
from game.solitaires.calculation.table.targets import Targets, target_id
from game.solitaires.calculation.words.loops import loop_sentence
from game.ui.boards.board import Annotations, Board, Controller, Stat, combo_sound
from game.ui.boards.highlight import light
from game.ui.boards.sprites import FLIGHT
from game.ui.kit.art.cards import court
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Follow, Scroll
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.speech import Commentary, Manner, Setting
from game.ui.kit.theme import (
    CORAL,
    CYAN,
    FINE,
    FOUNDATION_COLOURS,
    GOLD,
    PINK,
    WHITE,
    Colour,
    faded,
)
from game.ui.kit.words import signed

_LANDING = 0.14  # When, in its flight, a card seems to arrive.
_PROMPT_HEIGHT, _ADVICE_HEIGHT, _AMPLE_HEIGHT = 64.0, 150.0, 365.0


class CalculationBoard(Board[CalculationView]):
    rules: Calculation
    _notes = JobNotes()  # The annotations of the last frame.
    _kept: tuple[object, Books] | None = None  # The books, and what they were worked out from.
    _drawn_loop: Loop | None = None
    _warmed: int | None = None  # The card width for which the courts have been asked for.

    @cached_property
    def _choice(self) -> Choice:
        return Choice()

    @cached_property
    def _pan(self) -> Scroll:
        return Scroll(axis=0)

    def stats(self) -> Sequence[Stat]:
        view = self.view
        combo = Stat(tr("Combo"), f"×{min(max(1, view.combo), LONGEST_COMBO)}", PINK)
        # Translators: how many cards are not yet on the foundations.
        return Stat(tr("Left"), str(view.left)), combo

    @property
    def gestures(self) -> Gestures:
        notes = self._notes
        marks = self.step.noted() if notes.marks is None else notes.marks
        basis = self.step, [*marks.items()], dict(notes.plan), notes.tagged
        if self._kept is None or self._kept[0] != basis:
            self._kept = basis, Books(self.rules, self.view, dict(marks), notes.plan, notes.tagged)
        return Gestures(self._choice, self._kept[1], notes, self.cue)

    def dismiss(self) -> bool:
        begun = self._choice.begun
        self._reset()
        return begun

    def next_tap(self, move: str | None) -> str | None:
        gestures = self.gestures
        place = gestures.next_tap(move)
        return target_id(place, gestures) if place else None

    def _commentary(self, setting: Setting) -> Commentary:
        return CalculationCommentary(self.step, setting, self.gestures, self._drawn_loop)

    def _reset(self) -> None:
        self._choice = Choice()

    def _perform(self, events: Sequence[Event]) -> float:
        points = points_of(events)
        at, combo = self.now + _LANDING, self.view.combo
        for event in events:
            match event:
                case Drawn():
                    self.cue("flip")
                case Moved(target=target) if target.kind == "w":
                    self.cue("place", _LANDING / 2)
                case Moved(target=target):
                    colour, heat = FOUNDATION_COLOURS[target.number], min(combo, LONGEST_COMBO)
                    self.cue(combo_sound(combo), _LANDING / 2)
                    self.effects.sparks(target, at, colour, 4 + 4 * heat, 50 + 12 * heat)
                    self.effects.word(
                        target, at, colour, signed(points), FINE + heat, is_score=True
                    )
                case Completed(number):
                    self.cue("complete", _LANDING)
                    for wave in range(3):
                        colour = (FOUNDATION_COLOURS[number], WHITE, GOLD)[wave]
                        place = Place("f", number)
                        self.effects.sparks(place, at + 0.14 * wave, colour, 20 + wave, 170)
        return _LANDING + 0.02

    def _draw(
        self, frame: Frame, area: Box, controller: Controller | None, notes: Annotations
    ) -> None:
        self._notes = notes = JobNotes.of(notes)
        view, settings, gestures = self.view, frame.settings, self.gestures
        shape = Shape(frame.portrait, bool(controller), settings.large_print, bool(notes.loop))
        layout = lay_out(area, self.rules, shape, settings.left_handed)
        if notes.cards_only:
            layout = cards_only(area, self.rules, shape)
        pointed = TRANSFERS[notes.move][1] if notes.move in TRANSFERS else None
        here = layout.window.moved(self._pan.offset, 0).inset(8)
        follow = Follow(notes.move, layout.places[pointed] if pointed else here)
        layout = layout.panned(self._pan.pane(layout.window, layout.width, follow).offset)
        self.anchors = {place: box.centre for place, box in layout.places.items()}
        # A loop makes way for a move that the player has begun.
        loop = None if self._choice.begun or self.sprites.carry else notes.loop
        table = table_for(view, layout, loop) if loop else None
        self._drawn_loop = loop = loop if table else None
        frame.backdrop()
        if notes.cards_only:
            self._draw_cards(frame, layout, gestures, table or view)
            return
        if loop:
            ladders.draw_loop_ladders(frame, layout.ladders, gestures.books, loop)
        else:
            framed = self._choice.picked or view.hand
            ladders.draw_ladders(frame, layout.ladders, gestures.books, framed)
        self._draw_message(frame, layout, gestures, bool(controller))
        self._draw_cards(frame, layout, gestures, table or view)
        targets = Targets(self, gestures, layout, None if notes.locked else controller)
        targets.add_fixed(frame)
        with frame.scrolling(self._pan, layout.window, layout.width, follow):
            targets.add_panned(frame)
        if controller:
            controller.draw_controls(frame, layout.controls)
            frame.default = "hand" if view.hand else "stock" if view.stock else "w1"

    def _draw_message(
        self, frame: Frame, layout: Layout, gestures: Gestures, controlled: bool
    ) -> None:
        view, notes, box = self.view, self._notes, layout.message
        if not frame.portrait and box.h > unseen.HEIGHT + _PROMPT_HEIGHT and not notes.loop:
            advised = notes.metered or notes.move or notes.lesson or not controlled
            folded = advised and box.h <= unseen.HEIGHT + _ADVICE_HEIGHT
            height = unseen.height(view.ranks, bool(folded), box.h > _AMPLE_HEIGHT)
            counts, box = box.cut_top(height, 8)
            unseen.draw_unseen(frame, counts, view)
        said, tone = notes.message, notes.tone
        if self._drawn_loop:
            sentence, tone = loop_sentence(self._drawn_loop), CORAL
            said = said if sentence in said else f"{said} {sentence}".strip()
        elif not said and notes.on_mark and (loop := gestures.books.loop):
            lead = tr("Your tags make a loop.") if gestures.books.own.keys() & loop.jobs else ""
            said, tone = f"{lead} {loop_sentence(loop)}".strip(), CORAL
        frame.say(said, box, Manner.LIVE)
        # A lesson's own words say which taps to make, and a refusal must be read.
        told = notes.lesson and (notes.move or notes.job)
        refused = notes.tone == CORAL and not (notes.loop or self._choice.selection)
        if controlled and (prompt := gestures.prompt) and not (told or refused):
            said, tone = prompt, CYAN
        said = said or wording.prompt(gestures.books, controlled, bool(notes.on_mark))
        draw_message(frame, box, notes, said, tone)

    def _draw_cards(
        self, frame: Frame, layout: Layout, gestures: Gestures, view: CalculationView
    ) -> None:
        choice, loop, lit = self._choice, self._drawn_loop, self._lit()
        move = None if choice.selection or choice.picked else self._notes.move
        silent = WASTES if loop or self._notes.cards_only else TRANSFERS.get(move or "", ())
        printing.draw_places(frame, layout, gestures, silent)
        if view.hand and not self.sprites.carry and frame.progress(self.arrived, FLIGHT) == 1:
            frame.glow(layout.places[HAND], faded(WHITE, 0.6), 10, 12)
        for place, colour in lit.items():
            light(frame, layout.top_card(view, place), colour)
        stock, foundation = layout.places[STOCK], layout.places[Place("f")]
        basis, dealing = (frame.pixels[2:], foundation), self.arrived != LONG_AGO
        upright = HAND in lit or gestures.sure_job is not None
        self.sprites.draw(frame, poses(view, layout, upright), stock, basis, dealing)
        self._warm(frame, foundation)
        printing.draw_stock_count(frame, layout, view)
        if loop:
            frame.still(draw_loop, layout, view, loop)
        else:
            tags.draw_tags(frame, layout, gestures.books, self.sprites)
            pointers.draw_pointers(frame, layout, gestures, move)

    def _warm(self, frame: Frame, box: Box) -> None:
        """Have the courts drawn for cards of this size in idle frames, before they turn up."""
        if (width := frame.px(box.w)) != self._warmed:
            self._warmed = width
            frame.upcoming += [court(c, width, frame.deck) for c in DECK if c.rank >= JACK]

    def _lit(self) -> dict[Place, Colour]:
        move = self._notes.move
        if self._choice.picked:
            return {}
        if selection := self._choice.selection:
            others = faded(CYAN, 0.35) if selection.against_tag else CYAN
            return {p: CYAN if p == selection.origin else others for p in selection.moves}
        return dict.fromkeys((STOCK,) if move == DRAW else TRANSFERS.get(move or "", ()), GOLD)

    def draw_over(self, frame: Frame) -> None:
        super().draw_over(frame)
        gestures, choice = self.gestures, self._choice
        with frame.spoken_as("", frame.box), frame.at(self.now):
            tags.draw_carried(frame, gestures, self.sprites)
        if choice.spread:
            draw_spread(frame, gestures.books, choice.spread, self.dismiss)
