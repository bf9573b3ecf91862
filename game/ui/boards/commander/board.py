"""The Commander board: draws an encounter, and turns taps and drags into orders."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.cards import SUIT_SYMBOLS, Card
from game.core.rules import Event, Scored, Status
from game.core.text import tr
from game.rules.commander import (
    BOSS,
    FIGHT,
    KEEP,
    Commander,
    CommanderView,
    Dismissed,
    Encountered,
    Fought,
    Phase,
    Recruited,
    Revealed,
    split_move,
)
from game.ui.boards.board import NO_ANNOTATIONS, Annotations, Board, Controller, Stat
from game.ui.boards.commander import sides, wording
from game.ui.boards.commander.layout import Layout, Slot, lay_out
from game.ui.boards.commander.orders import Orders
from game.ui.boards.commander.road import Road
from game.ui.boards.commander.timing import Timing
from game.ui.boards.highlight import light
from game.ui.boards.sprites import FLIGHT, SLIP, Pose
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.input.targets import Action, Drag, Role, Target
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import CORAL, CYAN, GOLD, GREEN, PINK, WHITE
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import pill

_THRUST = 34.0
_GO_KEYS = ("space", "pad x")


class CommanderBoard(Board[CommanderView]):
    rules: Commander
    _orders = Orders()
    _timing = Timing()
    _pointed: str | None = None

    def stats(self) -> Sequence[Stat]:
        double = Stat("Double", f"{SUIT_SYMBOLS[self.view.double_suit]} ×2", PINK)
        if self.rules.siege:
            return double, Stat("Siege", str(self.view.siege_total), CORAL)
        return double, Stat("Encounter", f"{self.view.encounter}/{BOSS}")

    @property
    def in_suspense(self) -> bool:
        return self.busy and any(isinstance(e, Encountered | Fought) for e in self.step.events)

    def dismiss(self) -> bool:
        had, self._orders = self._orders != Orders(), Orders()
        return had

    def point_again(self) -> None:
        self._pointed = None

    def _reset(self) -> None:
        self._orders, self._timing, self._pointed = Orders(), Timing(), None

    def _perform(self, events: Sequence[Event]) -> float:
        now = self.now
        timing = self._timing = Timing.of(events, self.view, now)
        for event in events:
            match event:
                case Encountered(enemies, face_down):
                    self.cue("march")
                    for number in range(len(enemies) + face_down):
                        self.cue("flip", timing.dealt(number) - now)
                        self.cue("tick", timing.dealt(number) - now + 0.2)
                    if self.view.at_boss:
                        self.cue("boss", timing.entrance - now)
                        self.effects.sparks("enemy", timing.deal + 0.2, CORAL, 30, 200)
                case Revealed():
                    self.cue("flip")
                case Fought(won=won, besieged=besieged):
                    self.cue("clash", timing.clash - now)
                    self.effects.sparks("clash", timing.clash, GOLD if won else CORAL, 26, 130)
                    if besieged:
                        self.cue("siege", timing.clash - now + 0.25)
                        self.effects.sparks("castle", timing.clash + 0.25, GOLD, 18, 80)
                        self.effects.word("castle", timing.clash + 0.25, GOLD, f"+{besieged}", 16)
                case Recruited(_, recruit):
                    self.cue("recruit")
                    self.effects.sparks(recruit, now + 0.15, GREEN, 16, 80)
                case Dismissed() if len(events) == 1:
                    self.cue("place")
        if points := sum(event.points for event in events if isinstance(event, Scored)):
            self.effects.word("party", timing.clash + 0.1, GOLD, f"+{points:,}", 18, is_score=True)
        return timing.ends - now

    # Input

    def _tap(self, controller: Controller, card: Card) -> None:
        result = self._orders.tap(self.rules, self.view, card)
        if isinstance(result, str):
            controller.refuse(result)
        else:
            self._orders = result
            self.cue("tap")

    def _aimed_at(self, slots: dict[Card, Slot], card: Card, centre: Point) -> Orders | None:
        """The swap that dropping a card here would make."""
        view = self.view
        others = view.allies if card in view.enemies else view.enemies
        other = next((c for c in others if slots[c].cell.contains(centre)), None)
        if other is None or view.phase is not Phase.RECRUIT:
            return None
        return Orders(other, card) if card in view.enemies else Orders(card, other)

    def _drag(
        self, controller: Controller, slots: dict[Card, Slot], card: Card, point: Point
    ) -> Drag | None:
        view, box, step = self.view, slots[card].card, self.step
        if isinstance(self._orders.tap(self.rules, view, card), str):
            return None

        def drop(centre: Point) -> None:
            if self.step is not step:
                return
            if orders := self._aimed_at(slots, card, centre):
                controller.play(orders.move(view))
            elif view.phase is Phase.FIGHT or math.dist(centre, box.centre) < SLIP:
                self._tap(controller, card)
            elif slots[view.party[0]].cell.contains(centre):
                controller.refuse("The commander is never swapped.")
            else:
                controller.refuse("Drop the card on the one that it should change places with.")

        return self.lift(view.seen.index(card), box, point, drop)

    def _shown_orders(self, slots: dict[Card, Slot]) -> Orders:
        """The orders, as a card being dragged would change them."""
        view, carry = self.view, self.sprites.carry
        card = next((c for c in slots if carry and view.seen.index(c) == carry.key), None)
        if view.outcome and (view.status is not Status.PLAYING or self.busy):
            return Orders(held=frozenset(view.outcome.held))
        if carry is None or card is None or view.phase is not Phase.RECRUIT:
            return self._orders
        alone = Orders(recruit=card) if card in view.enemies else Orders(card)
        return self._aimed_at(slots, card, carry.centre) or alone

    # Drawing

    def _draw(
        self, frame: Frame, area: Box, controller: Controller | None, notes: Annotations
    ) -> None:
        view, timing = self.view, self._timing
        if notes.move != self._pointed:
            self._pointed = notes.move
            if notes.move and not notes.lesson:
                self._orders = Orders.of(notes.move)
        layout = lay_out(
            area,
            self.rules,
            frame.portrait,
            bool(controller),
            notes.metered,
            frame.settings.left_handed,
        )
        party = layout.slots(layout.party, len(view.party))
        enemies = layout.slots(layout.enemy, len(view.enemies) + view.face_down)
        if view.at_boss:
            enemies = [Slot(layout.boss[0], *layout.boss)]
        slots = dict(zip(view.party + view.enemies, party + enemies, strict=False))
        orders, road = self._shown_orders(slots), Road(layout.road)
        self.anchors = {card: slot.card.centre for card, slot in slots.items()}
        self.anchors |= {"party": layout.party.heading.centre, "enemy": layout.enemy.field.centre}
        self.anchors |= {"clash": layout.verdict.centre, "castle": road.castle.centre}

        frame.backdrop()
        road.draw(frame, self.rules, view, timing.distance(frame, view.encounter))
        self._draw_sides(frame, layout, orders)
        for card, slot in slots.items():
            if notes.lesson and card in split_move(notes.move or KEEP)[1]:
                light(frame, slot.card, GOLD)
            self._draw_slot(frame, card, slot, orders)
        deck = Box.around(road.point(view.encounter), 20, 28)
        basis = frame.pixels[2:], area, layout.grid, layout.party.field
        poses = self._poses(frame, layout, party, enemies, orders)
        self.sprites.draw(frame, poses, deck, basis, self.arrived != LONG_AGO)
        arriving = not view.encounter and frame.progress(self.arrived, FLIGHT) < 1
        if not arriving and not timing.thrust(frame):
            sides.draw_crown(frame, party[0].card)
        timing.draw_verdict(frame, layout.verdict, view.outcome)
        prompt = wording.prompt(self.rules, view, orders, bool(controller), timing.decided(frame))
        sides.draw_message(frame, layout.message, notes, prompt)
        if notes.metered and view.outcome and not timing.decided(frame):
            sides.draw_odds(frame, layout.odds, NO_ANNOTATIONS, FIGHT, FIGHT)
        elif notes.metered and view.status is Status.PLAYING:
            moves = orders.move(view), Orders().move(view)
            sides.draw_odds(frame, layout.odds, notes, *moves)
        if controller:
            self._draw_controls(frame, layout, controller, slots, orders)
        self.warm(frame, party[0].card)

    def draw_over(self, frame: Frame) -> None:
        super().draw_over(frame)
        with frame.at(self.now):
            self._timing.draw_entrance(frame)

    def _draw_sides(self, frame: Frame, layout: Layout, orders: Orders) -> None:
        view, rules = self.view, self.rules
        ours = rules.party_total(view, tuple(orders.held))
        name = "Your party"
        if view.at_boss and view.siege_total:
            name = f"Party {ours - view.siege_total} + siege {view.siege_total}"
        frame.still(sides.draw_side, layout.party, CYAN, name, str(ours), False)
        theirs = sum(
            (rules.boss_value(card) if view.at_boss else rules.enemy_value(view, card))
            * self._timing.counted(frame, number, card == view.enemies[-1])
            for number, card in enumerate(view.enemies)
        )
        total = "" if view.phase is Phase.MARCH else f"{round(theirs)}{'+?' * view.face_down}"
        frame.still(
            sides.draw_side, layout.enemy, CORAL, wording.foe(view), total, not frame.portrait
        )
        if view.phase is Phase.MARCH and not self.busy:
            count = (*rules.group_sizes, 1)[view.encounter]
            for slot in layout.slots(layout.enemy, count):
                frame.card(None, slot.card, opacity=0.45)

    def _draw_slot(self, frame: Frame, card: Card, slot: Slot, orders: Orders) -> None:
        view, rules, enemy = self.view, self.rules, card in self.view.enemies
        if enemy and not self._timing.counted(
            frame, view.enemies.index(card), card == view.enemies[-1]
        ):
            return
        if enemy and view.at_boss:
            frame.glow(slot.card, CORAL, 10, 22)
            sides.draw_boss_sum(frame, slot.value, rules, card)
            return
        if card in (orders.ally, orders.recruit):
            light(frame, slot.card, CYAN)
        if card in orders.held:
            pill(frame, slot.value, "Held", GOLD, size=slot.value.h * 0.7)
        elif enemy and orders.ally:
            sides.draw_gain(frame, slot.value, rules.gain(view, orders.ally, card))
        elif card in view.allies and orders.recruit and not orders.ally:
            sides.draw_gain(frame, slot.value, rules.gain(view, card, orders.recruit))
        else:
            value = (rules.enemy_value if enemy else rules.ally_value)(view, card)
            frame.still(sides.draw_value, slot.value, card, value)

    def _poses(
        self, frame: Frame, layout: Layout, party: list[Slot], enemies: list[Slot], orders: Orders
    ) -> list[Pose]:
        """A card's key is its place in the deck, so the face-down enemy keeps its sprite."""
        view, timing = self.view, self._timing
        push = _THRUST * timing.thrust(frame)
        dx, dy = (0, -push / 2) if frame.portrait else (push, 0)
        gone = Box.around(layout.enemy.panel.centre, *party[0].card[2:]).moved(0, 30)
        poses = [Pose(view.seen.index(card), card, gone, opacity=0) for card in view.discards]
        for number, (card, slot) in enumerate(zip(view.party, party, strict=True)):
            held = card in orders.held
            nudge, opacity = ((0, 0), 0.55) if held else ((dx, dy), 1.0)
            key, delay = view.seen.index(card), 0.07 * number
            poses.append(Pose(key, card, slot.card, opacity=opacity, delay=delay, nudge=nudge))
        first = len(view.seen) - len(view.enemies)
        for number, slot in enumerate(enemies):
            face = view.enemies[number] if number < len(view.enemies) else None
            delay = timing.dealt(number) - frame.now if timing.deal != LONG_AGO else 0
            poses.append(Pose(first + number, face, slot.card, delay=delay, nudge=(-dx, -dy)))
        return poses

    def _draw_controls(
        self,
        frame: Frame,
        layout: Layout,
        controller: Controller,
        slots: dict[Card, Slot],
        orders: Orders,
    ) -> None:
        view = self.view
        controller.draw_controls(frame, layout.controls)
        if view.status is not Status.PLAYING:
            return
        keys = dict(zip(view.allies, "qwerty", strict=False))
        keys |= dict(zip(view.enemies, "123456789", strict=False))
        for card, slot in slots.items():
            tap, drag = (
                partial(self._tap, controller, card),
                partial(self._drag, controller, slots, card),
            )
            frame.add(
                Target(f"card {card}", Role.BUTTON, "", slot.cell, tap, drag), keys.get(card, "")
            )
        move, recruiting = orders.move(view), view.phase is Phase.RECRUIT
        label = wording.command(self.rules, view, orders)
        act: Action | None = partial(controller.play, move)
        if move == KEEP and not orders.gainless(self.rules, view):
            act = None
            frame.bind(_GO_KEYS, partial(controller.refuse, "Choose an enemy to recruit, or keep."))
        box = layout.main
        if recruiting:
            colour = WHITE if self._pointed == KEEP else None
            keep = Button(
                "keep", tr("Keep"), partial(controller.play, KEEP), "shield", colour, ("k",)
            )
            keep.draw(frame, layout.keep)
            frame.default = f"card {view.enemies[0]}"
        elif frame.portrait:
            box = layout.controls._replace(y=box.y, h=box.h)
        else:
            Button("keep", tr("Keep"), None, "shield").draw(frame, layout.keep)
        Button("go", label, act, None, GOLD, _GO_KEYS).draw(frame, box, 19)
