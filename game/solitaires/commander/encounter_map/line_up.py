"""The cards of both sides: where each stands, how it moves in a fight, and its one value."""

import math
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import replace

from game.core.cards import Card
from game.core.text import tr
from game.solitaires.commander.encounter_map.art import draw_emblem
from game.solitaires.commander.encounter_map.layout import Layout, Slot, slots
from game.solitaires.commander.encounter_map.script import UPSET, Beat, Script
from game.solitaires.commander.encounter_map.situation import Situation, Tag
from game.solitaires.commander.fights import Count, Fight
from game.ui.boards.highlight import light
from game.ui.boards.sprites import Pose, Sprites
from game.ui.kit.art.cards import Portrait
from game.ui.kit.art.shapes import spot
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, clamp
from game.ui.kit.motion import ease_out, shake, there_and_back
from game.ui.kit.pictures import Face
from game.ui.kit.theme import CYAN, FIRE, GOLD, INK, PINK, WHITE, Colour, faded

_BUMP, _LUNGE, _RECOIL, _CHIP = 0.22, 0.24, 0.45, 0.5
_HEARTBEAT, _HEARTBEATS = 0.75, 4


class LineUp:
    """`faces` includes any card that the move on show will turn, so that it keeps its sprite."""

    def __init__(
        self,
        layout: Layout,
        script: Script,
        situation: Situation,
        faces: Mapping[Card, Portrait],
        now: float,
    ) -> None:
        self.layout, self.script, self.situation, self.faces = layout, script, situation, faces
        fight, counting = situation.fight, now < script.counted
        self.party, self.enemies = [each.card for each in situation.party.cards], situation.enemies
        self.held = [each.card for each in fight.held] if fight else []
        still = fight or Fight(situation.party, Count(tuple(situation.beaten)), 0)
        self.beat = script.beat(now) if counting else Beat.after(still)
        asked = script.outcome.before if script.outcome else None if counting else fight
        # The fight as it stands while only its last card is face down.
        self.asked = asked if self.beat.up < len(self.enemies) else None
        self.tense = bool(self.asked and self.asked.in_doubt)
        self.ours = slots(layout.party, len(self.party))
        self.theirs = slots(layout.enemy, len(self.enemies))
        cards = (*self.party, *self.enemies[: self.beat.up])
        places = zip(cards, (*self.ours, *self.theirs), strict=False)
        self.slots = {card: slot for card, slot in places if card}

    def key(self, card: Card | None) -> int:
        """A card's place in the deck, which is known even while it is face down."""
        return list(self.faces).index(card) if card else len(self.faces)

    def card_at(self, point: Point) -> Card | None:
        return next((card for card, slot in self.slots.items() if slot.cell.contains(point)), None)

    def poses(self, frame: Frame) -> Iterator[Pose]:
        for card, slot in zip(self.party, self.ours, strict=True):
            box, away = slot.card, card in self.held
            nudge, angle = ((0, box.h * 0.06), 0.0) if away else self._blown(frame, slot, True)
            face, swell = self.faces[card], self._swell(frame, card)
            delay = 0.07 * self.party.index(card)
            pose = Pose(
                self.key(card), card, box, opacity=0.5 if away else 1, delay=delay, face=face
            )
            yield replace(pose, angle=angle, nudge=nudge, swell=swell)
        arrive = max(0, self.script.opens - 0.2 - frame.now) if self.script.fight else 0
        for number, (enemy, slot) in enumerate(zip(self.enemies, self.theirs, strict=True)):
            shown = enemy if number < self.beat.up else None
            nudge, angle = self._blown(frame, slot, False)
            swell = self._swell(frame, shown)
            if self.tense and not shown:
                nudge, swell = self._tremble(frame)
            yield Pose(
                self.key(enemy),
                shown,
                slot.card,
                angle=angle,
                delay=arrive + 0.03 * number,
                nudge=nudge,
                face=self.faces[shown] if shown else None,
                swell=swell,
            )

    def _swell(self, frame: Frame, card: Card | None) -> float:
        counted = card is not None and card == self.beat.card
        return 1 + 0.13 * there_and_back(frame.progress(self.beat.at, _BUMP)) * counted

    def _tremble(self, frame: Frame) -> tuple[Point, float]:
        """The last card throbs while it waits, and shudders as it is about to turn."""
        script = self.script
        if script.outcome:
            age = frame.progress(script.roll, script.turn - script.roll) % 1
            return (4 * age * math.sin(age * 50), -6 * age), 1 + 0.25 * age
        age = frame.progress(script.counted, _HEARTBEAT * _HEARTBEATS) * _HEARTBEATS % 1
        return (0, 0), 1 + 0.08 * abs(math.sin(min(age, 0.5) * 2 * math.tau))

    def _blown(self, frame: Frame, slot: Slot, ours: bool) -> tuple[Point, float]:
        """The winners lunge. The losers reel, the further the greater the surprise."""
        outcome, blow = self.script.outcome, self.script.blow
        if not outcome or not blow - _LUNGE / 2 <= frame.now < self.script.closes:
            return (0, 0), 0
        forward, force = 1 if ours else -1, 0.5 + outcome.surprise
        if outcome.won == ours:
            push = there_and_back(frame.progress(blow - _LUNGE / 2, _LUNGE)) ** 2 * 34 * force
            angle = 0.0
        else:
            age = frame.progress(blow, _RECOIL) if frame.now >= blow else 0
            push = -(there_and_back(ease_out(age)) * 22 + 8 * shake(age)) * force
            lean = 3 + (round(slot.card.x) % 3) * (3 if outcome.surprise >= UPSET else 1)
            angle = forward * lean * (age > 0) * (outcome.surprise > 0 or not outcome.won)
        push *= forward * self.layout.scale
        return ((0, -push / 2) if frame.portrait else (push, 0)), angle

    def draw_lights(self, frame: Frame, lit: Collection[Card], colour: Colour) -> None:
        if self.tense and not frame.theme.stark:
            last = self.theirs[-1].card
            frame.paint(last.centred(last.h * 2.1, last.h * 2.1), spot, faded(GOLD, 0.9))
        for card in lit:
            if card in self.slots:
                light(frame, self.slots[card].card, colour)

    def draw_values(self, frame: Frame, sprites: Sprites) -> None:
        situation = self.situation
        for card, slot in self.slots.items():
            if (value := self.beat.values.get(card)) is None:
                continue
            colour = PINK if value > card.rank else CYAN if value < card.rank else WHITE
            tag = situation.tags.get(card) or Tag(str(value), colour)
            if card in self.held:
                # Translators: on an ally that is held back from the fight.
                tag = Tag(tr("Held"), FIRE)
            box = sprites.where(frame, self.key(card))
            pill = _pill(slot, box)
            if card in situation.badges:
                corner = Box(box.right - pill.h * 0.95, pill.y - pill.h * 0.9, pill.h, pill.h)
                frame.panel(corner, INK, CYAN, pill.h / 2)
                draw_emblem(frame, situation.badges[card], corner.inset(pill.h * 0.12))
            if box == slot.card:
                frame.still(_draw_tag, pill, tag)
            else:
                _draw_tag(frame, pill, tag)
        if self.asked and (self.tense or not self.script.outcome):
            box, slot = sprites.where(frame, self.key(self.enemies[-1])), self.theirs[-1]
            disc = box.centred(slot.card.w * 0.62, slot.card.w * 0.62)
            frame.panel(disc, INK, GOLD, disc.w / 2, 3)
            frame.title("?", disc, disc.w * 0.75, GOLD)
            if self.asked.times > 1:
                _draw_tag(frame, _pill(slot, box), Tag(f"×{self.asked.times:g}", GOLD))


def _pill(slot: Slot, card: Box) -> Box:
    """The place of a card's value, wherever the card has got to."""
    height = clamp(slot.card.w * 0.4, 19, 64)
    width = min(slot.cell.w - 1, max(height * 1.9, slot.card.w * 0.8))
    return Box.around((card.cx, card.bottom + slot.card.w * 0.2 - height / 2), width, height)


def fading(pose: Pose) -> Pose:
    """For a card that has left the table."""
    return replace(pose, opacity=0, box=pose.box.moved(0, 30)) if pose.opacity else pose


def _draw_tag(frame: Frame, box: Box, tag: Tag) -> None:
    frame.panel(box, tag.colour, INK, box.h / 2, box.h * 0.08)
    room, size = box.inset(box.h * 0.18, 0), box.h * 0.8
    wide = frame.least_width(tag.words, Face.TITLE) > room.w
    frame.text(tag.words, room, size, INK, Face.BODY if wide else Face.TITLE)


def draw_chips(
    frame: Frame, script: Script, anchors: Mapping[Hashable, Point], scale: float
) -> None:
    """The latest step of the count on each card, such as "×2", rises from it with its cause."""
    latest = {anchor: (change, at) for (anchor, change), at in script.acts(frame.now, _CHIP)}
    for anchor, (change, since) in latest.items():
        height, picture, (x, y) = 30 * scale, change.cause.picture, anchors[anchor]
        size, colour = height * 0.72, CYAN if picture else PINK
        width = frame.text_width(change.step, size, Face.TITLE) + height * (1.4 if picture else 0.6)
        x = clamp(x, width / 2, frame.box.w - width / 2)
        box = Box.around(
            (x, y - 12 * scale * ease_out(frame.progress(since, _CHIP))), width, height
        )
        frame.panel(box, INK, colour, height / 2, 2)
        mark, words = box.inset(height * 0.15, 0).cut_left(height * bool(picture))
        if picture:
            draw_emblem(frame, picture, mark.inset(1))
        frame.title(change.step, words, size, colour)
