"""Standard and Siege on Commander's board: seven encounters on one road to the castle."""

import math
from collections.abc import Sequence

from game.core.cards import KING, SUIT_SYMBOLS, Card
from game.core.rules import Event, Status
from game.core.session import Step
from game.core.text import phrase, tr, trc
from game.solitaires.commander import fights
from game.solitaires.commander.encounter_map import art, wording
from game.solitaires.commander.encounter_map.board import MarchBoard
from game.solitaires.commander.encounter_map.commentary import CommanderCommentary
from game.solitaires.commander.encounter_map.drama import Newcomer
from game.solitaires.commander.encounter_map.layout import slots
from game.solitaires.commander.encounter_map.road import START, Journey, Route, draw_strip
from game.solitaires.commander.encounter_map.situation import Order, Showing, Situation, Tag
from game.solitaires.commander.engine.solver import best_swap
from game.solitaires.commander.fights import Fight, Outcome
from game.solitaires.commander.rules import (
    ADVANCE,
    BOSS,
    FIGHT,
    GROUPS,
    KEEP,
    Commander,
    CommanderView,
    Fought,
    Phase,
    Recruited,
    fight,
    split_move,
    swap,
)
from game.ui.boards.board import Stat
from game.ui.boards.sprites import Pose
from game.ui.kit.art.cards import Portrait
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.speech import Commentary, Setting
from game.ui.kit.theme import FIRE, GREEN, INK, LARGE, PINK, SMALL
from game.ui.kit.words import signed

_REGIONS = ("vale", "marsh", "peaks")  # Each has two of the six groups.
LANDMARKS = ("windmill", "camp", "bridge", "hut", "mine", "gate", "castle")
_BOSS_ROOM = 3  # Cards. The boss itself stands beside its card.
_FIRES = ((0.13, 0.36), (0.87, 0.36), (0.3, 0.24), (0.7, 0.24), (0.5, 0.55))
_OPENINGS = {
    "C": phrase("Clubs count double. Win seven fights to take the castle."),
    "D": phrase("Diamonds count double. Win seven fights to take the castle."),
    "H": phrase("Hearts count double. Win seven fights to take the castle."),
    "S": phrase("Spades count double. Win seven fights to take the castle."),
}


def _faces(rules: Commander, view: CommanderView) -> dict[Card, Portrait]:
    """A card's face follows from when it was dealt, so a recruit keeps its own."""
    start = view.seen[0].rank
    faces = [art.portrait("commander")]
    faces += [art.creature(art.HOME, 0, start + number) for number in range(rules.level)]
    for group, size in enumerate(rules.group_sizes):
        faces += [art.creature(_REGIONS[group // 2], group, start + n) for n in range(size)]
    return dict(zip(view.seen, [*faces, art.boss_portrait(_REGIONS[-1])], strict=False))


def _journey(view: CommanderView) -> Journey:
    route = Route(_REGIONS, tuple((name,) for name in LANDMARKS[:-1]), LANDMARKS[-1])
    distance = route.halt(view.encounter - 1) if view.encounter else START
    passed = view.encounter - (view.phase is Phase.FIGHT)
    return Journey(route, (0,) * GROUPS, distance, (True,) * passed)


def foregone(rules: Commander, view: CommanderView) -> str | None:
    """The move to make where the player has nothing to decide, and no card worth turning."""
    if view.phase is Phase.RECRUIT:
        return KEEP if best_swap(rules, view) == KEEP else None
    if view.phase is Phase.MARCH:
        return None
    chance = fights.fight_in(rules, view).chance
    return FIGHT if chance == 0 or (chance == 1 and not rules.may_hold_back(view)) else None


class CommanderBoard(MarchBoard[CommanderView]):
    rules: Commander

    def stats(self) -> Sequence[Stat]:
        # Translators: a heading over the suit that counts double.
        double = Stat(tr("Double"), f"{SUIT_SYMBOLS[self.view.double_suit]} ×2", PINK)
        if self.rules.siege:
            return double, Stat(tr("Siege"), str(self.view.siege_total), FIRE)
        return double, Stat(tr("Encounter"), f"{self.view.encounter}/{BOSS}")

    def _commentary(self, setting: Setting) -> Commentary:
        setting = setting._replace(behind=self.busy)
        return CommanderCommentary(self._shown_step, setting, self.rules, self._chosen, self._told)

    def _outcome(self, step: Step[CommanderView]) -> Outcome | None:
        return fights.outcome_of(self.rules, step)

    def _describe(self, step: Step[CommanderView], chosen: str | None) -> Situation:
        rules, view = self.rules, step.view.shown()
        cards = split_move(chosen or KEEP)[1]
        on_stage = fights.fight_in(rules, view, cards) if view.phase is Phase.FIGHT else None
        recruiting = view.phase is Phase.RECRUIT and view.status is Status.PLAYING
        swapped = cards if recruiting else ()
        gain = rules.gain(view, *swapped) if swapped else 0
        party = fights.count_party(rules, view)
        number = view.encounter + (view.phase is Phase.MARCH)
        rule = tr(
            "One card, counted {times} times and never doubled.",
            times=rules.boss_multiplier * rules.level,
        )
        return Situation(
            journey=_journey(view),
            region=_REGIONS[(min(number, GROUPS) - 1) // 2],
            suit=view.double_suit,
            faces=_faces(rules, view),
            party=party,
            coming=party.total + gain,
            foe=wording.foe(number),
            newcomer=Newcomer(art.boss_of(_REGIONS[-1]), tr("The boss"), rule),
            prompt=self._prompt(view, on_stage),
            watched_prompt=wording.wager(on_stage)
            if on_stage and rules.may_hold_back(view)
            else "",
            orders=self._orders(view, chosen, on_stage),
            fight=on_stage,
            beaten=[fights.count_recruit(rules, view, card) for card in view.enemies if recruiting],
            room=(*rules.group_sizes, _BOSS_ROOM)[number - 1] if view.encounter else 0,
            lit=swapped,
            tags={recruit: Tag.of_gain(gain) for recruit in swapped[1:]},
        )

    def _prompt(self, view: CommanderView, on_stage: Fight | None) -> str:
        if on_stage:
            outlook = wording.wager(on_stage)
            if self.rules.may_hold_back(view) and on_stage.chance and not on_stage.held:
                return tr("Tap allies to hold them back. {outlook}", outlook=outlook)
            if view.at_boss and on_stage.in_doubt:
                return " ".join((outlook, tr("No suit is doubled.")))
            stake = tr("One lost fight ends the game.")
            return f"{stake} {outlook}" if view.encounter == 1 and on_stage.in_doubt else outlook
        if view.phase is Phase.MARCH:
            return "" if view.encounter else tr(_OPENINGS[view.double_suit])
        if best_swap(self.rules, view) == KEEP:
            return tr("None of them would make your party stronger.")
        return tr("Swap one ally for one enemy, or keep your party.")

    def _orders(
        self, view: CommanderView, chosen: str | None, on_stage: Fight | None
    ) -> list[Order]:
        if on_stage:
            held = sum(each.value for each in on_stage.held)
            label = tr("Fight · hold back {value}", value=held) if held else wording.turn(on_stage)
            return [Order("go", label, chosen or FIGHT)]
        if view.phase is Phase.MARCH:
            return [Order("go", trc("walk on", "March"), ADVANCE)]
        # Translators: keep the party as it is, with no swap.
        keep = Order("keep", tr("Keep"), KEEP, "k")
        if chosen == KEEP:
            return [keep]
        if chosen is None:
            return [Order(f"card {view.enemies[0]}", tr("Tap an enemy"), None), keep]
        ally, recruit = (card.label for card in split_move(chosen)[1])
        label = tr("Swap {ally} for {recruit}", ally=ally, recruit=recruit)
        return [Order("go", label, chosen), keep]

    def _obvious(self, lesson: bool) -> str | None:
        view = self.view
        return best_swap(self.rules, view) if view.phase is Phase.RECRUIT and not lesson else None

    def _foregone(self, view: CommanderView) -> str | None:
        return foregone(self.rules, view)

    def _after_tap(self, chosen: str | None, card: Card) -> str | None:
        rules, view, cards = self.rules, self.view, split_move(chosen or KEEP)[1]
        if rules.may_hold_back(view):
            return fight(set(cards) ^ {card}) if card in view.allies else None
        if view.phase is not Phase.RECRUIT or card == view.party[0]:
            return None
        ally, recruit = cards or (
            min(view.allies, key=lambda each: rules.ally_value(view, each)),
            max(view.enemies, key=lambda each: rules.ally_value(view, each)),
        )
        return swap(card, recruit) if card in view.allies else swap(ally, card)

    def _drop(self, showing: Showing, card: Card, other: Card | None, point: Point) -> None:
        view, player = self.view, showing.player
        assert player
        if view.phase is Phase.FIGHT:
            self._tap_card(showing.chosen, card, "")
        elif other is None or (other in view.party) == (card in view.party):
            player.refuse(tr("Drop the card on the one that it should change places with."))
        else:
            player.play(swap(card, other) if card in view.party else swap(other, card))

    def next_tap(self, move: str) -> str | None:
        chosen = self._chosen or self._obvious(False) or move
        wanted, given = split_move(move)[1], split_move(chosen)[1]
        if self.view.phase is Phase.FIGHT:
            wanted, given = (*set(wanted) ^ set(split_move(self._chosen or FIGHT)[1]),), ()
        if move == KEEP != chosen:
            return "keep"
        return next((f"card {card}" for card in sorted(wanted) if card not in given), "go")

    def _perform(self, events: Sequence[Event]) -> float:
        seconds, now = super()._perform(events), self.now
        for event in events:
            match event:
                case Fought(besieged=besieged) if besieged:
                    lands = self._script.blow + 0.2
                    self.cue("siege", lands - now)
                    self.effects.sparks("siege", lands, FIRE, 18, 80)
                    self.effects.word("siege", lands, FIRE, signed(besieged), LARGE)
                case Recruited(_, recruit):
                    self.cue("recruit")
                    self.effects.sparks(recruit, now + 0.15, GREEN, 16, 80)
        return seconds

    def _draw_own(self, frame: Frame, showing: Showing) -> Sequence[Pose]:
        rules, view, layout = self.rules, self.view, showing.layout
        rail = layout.rail
        if rules.siege and not view.at_boss:
            words, size = wording.siege(rules, view), SMALL * layout.scale
            width = min(rail.w, frame.text_width(words, size) + rail.h + 24)
            plaque, rail = rail.cut_left(rail.w if frame.portrait else width, 8)
            frame.still(_draw_siege, plaque.at_most(width), words, size)
            self.anchors["siege"] = plaque.cx, plaque.bottom + 20
        if not showing.staged:
            strongest = max(1, rules.boss_multiplier * rules.level * KING)
            fires = math.ceil(view.siege_total / strongest * 2 * len(_FIRES))
            frame.still(_draw_fires, showing.land.goal, fires)
            return ()
        if rail.w > 0:
            frame.still(draw_strip, rail, showing.situation.journey)
        if view.at_boss:
            beside = layout.enemy.cut_right((layout.enemy.w - slots(layout.enemy, 1)[0].cell.w) / 2)
            felled = view.status is Status.WON and frame.now >= self._script.fall
            art.draw_emblem(
                frame, "victory" if felled else showing.situation.newcomer.picture, beside[0]
            )
        return ()


def _draw_siege(frame: Frame, box: Box, words: str, size: float) -> None:
    frame.panel(box, INK, FIRE, 10)
    mark, text = box.inset(6, 1).cut_left(box.h, 2)
    art.draw_emblem(frame, fights.SIEGE.picture, mark)
    frame.text(words, text, size)


def _draw_fires(frame: Frame, castle: Box, count: int) -> None:
    for x, y in _FIRES[:count]:
        point = castle.x + x * castle.w, castle.y + y * castle.h
        art.draw_emblem(frame, "flame", Box.around(point, castle.w * 0.26, castle.w * 0.26))
