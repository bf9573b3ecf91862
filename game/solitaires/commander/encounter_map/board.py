"""The one board of Commander: a map on which the party marches, and a stage on which it fights.

Standard and Siege (`standard.py`) and the campaign each say what is on it, and what a tap chooses.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from game.core.cards import Card
from game.core.rules import Event, Rules, Status, V, points_of
from game.core.session import Step
from game.core.text import language, tr
from game.solitaires.commander.encounter_map import drama, script, stakes, wording
from game.solitaires.commander.encounter_map.controls import draw_orders, draw_skip
from game.solitaires.commander.encounter_map.layout import Layout, lay_out
from game.solitaires.commander.encounter_map.line_up import LineUp, draw_chips, fading
from game.solitaires.commander.encounter_map.script import MARCH, Script
from game.solitaires.commander.encounter_map.setting import draw_setting, map_in
from game.solitaires.commander.encounter_map.situation import Showing, Situation
from game.solitaires.commander.fights import Count, Outcome
from game.solitaires.commander.rules import KEEP
from game.ui.boards.board import NO_ANNOTATIONS, Annotations, Board, Controller
from game.ui.boards.sprites import Pose
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.input.targets import Drag, Role, Target
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import CYAN, GOLD, LARGE
from game.ui.kit.words import signed

_CLOSE = 0.4  # The music stops for a fight whose chance is this near to even.
_TO_READ_ODDS, _TO_READ_CHOICE = 1.6, 0.7  # Seconds, for someone who only watches.


class MarchBoard(Board[V]):
    """A tap chooses a move or explains a thing, and a button plays the move."""

    def __init__(
        self,
        rules: Rules[V],
        step: Step[V],
        clock: Callable[[], float],
        sound: Callable[[str], object] = lambda name: None,
    ) -> None:
        super().__init__(rules, step, clock, sound)
        self._described = lru_cache(6)(lambda step, chosen, _: self._describe(step, chosen))
        self._layout = Layout(1)  # Of the last frame.
        self._chosen: str | None = None
        self._reset()

    @abstractmethod
    def _describe(self, step: Step[V], chosen: str | None) -> Situation: ...

    @abstractmethod
    def _outcome(self, step: Step[V]) -> Outcome | None: ...

    @abstractmethod
    def _obvious(self, lesson: bool) -> str | None:
        """The move that stands chosen until the player chooses. A `lesson` leaves more to them."""

    @abstractmethod
    def _foregone(self, view: V) -> str | None: ...

    @abstractmethod
    def _after_tap(self, chosen: str | None, card: Card) -> str | None:
        """The move that a tap on a card chooses, if it chooses one."""

    @abstractmethod
    def _drop(self, showing: Showing, card: Card, other: Card | None, point: Point) -> None:
        """Act on a card that was dragged to a point, where there may be another."""

    @abstractmethod
    def _draw_own(self, frame: Frame, showing: Showing) -> Sequence[Pose]:
        """Draw what only this kind of game has, and return any cards that lie among it."""

    # What is on show

    @property
    def _shown_step(self) -> Step[V]:
        """Until the blow lands, the score and all else are as they were before the fight."""
        undecided = self.now < self._script.blow
        return self.step.parent if undecided and self.step.parent else self.step

    @property
    def view(self) -> V:
        return self._shown_step.view.shown()

    @property
    def in_suspense(self) -> bool:
        return self.busy and not (self._script.outcome and self.now >= self._script.blow)

    def _music(self) -> str | None:
        play, now = self._script, self.now
        fight = play.outcome.before if play.outcome else play.fight
        waiting = now < play.blow if play.outcome else now >= play.counted
        hushed = fight and waiting and abs(fight.chance - 0.5) <= _CLOSE
        over = self.view.status is not Status.PLAYING
        return None if hushed or over else self._situation(self._shown_step).region

    def _situation(self, step: Step[V], chosen: str | None = None) -> Situation:
        return self._described(step, chosen, language())

    def _reset(self) -> None:
        self._previewed, self._chosen = self._chosen is not None, None
        self._told = ""  # What the last thing that was tapped has to say.
        fight, over = self._situation(self.step).fight, self.step.view.status is not Status.PLAYING
        self.rest = _TO_READ_ODDS if fight and fight.in_doubt else 0.1 if fight else _TO_READ_CHOICE
        # A move that decides nothing, which a live table makes once this position is shown.
        self.foregone = None if over else self._foregone(self.step.view.shown())
        if over and (outcome := self._outcome(self.step)):
            self._script = script.resolution(LONG_AGO, outcome, True)
        else:
            self._script = Script(LONG_AGO, opens=LONG_AGO if fight else script.NEVER, fight=fight)

    def _perform(self, events: Sequence[Event]) -> float:
        now = self.now
        play = self._script = self._write_script(now)
        drama.cue_sounds(play, self.cue, now)
        drama.throw_sparks(play, self.effects)
        if (points := points_of(events)) and play.outcome and play.outcome.surprise < script.UPSET:
            self.effects.word("party", play.blow + 0.1, GOLD, signed(points), LARGE, is_score=True)
        return play.ends - now

    def _write_script(self, now: float) -> Script:
        step = self.step
        if outcome := self._outcome(step):
            # A watcher has not yet seen what holding back did to the odds.
            unread = outcome.before.held and outcome.before.in_doubt and not self._previewed
            start = now + _TO_READ_ODDS * bool(unread)
            return script.resolution(start, outcome, step.view.status is not Status.PLAYING)
        before, after = self._situation(step.parent or step), self._situation(step)
        moved = before.journey.distance < after.journey.distance
        if before.fight and after.fight:
            return script.recount(now, before.fight, after.fight)
        if after.fight:
            entrance = after.fight.boss and moved
            return script.arrival(now, after.fight, self._last_count(), moved, entrance)
        if before.journey.route.stops != after.journey.route.stops:
            return Script(now + script.ENTRANCE + script.SETTLE, entrance=now)
        return Script(now + MARCH + 0.2 * moved, march=now if moved else LONG_AGO)

    def _last_count(self) -> Count:
        for outcome in filter(None, map(self._outcome, reversed(self.step.line()))):
            ours = outcome.after.ours
            return ours._replace(cards=ours.cards + outcome.after.held)
        return Count()

    # Input

    def hurry(self) -> bool:
        self._told = ""
        return super().hurry()

    def dismiss(self) -> bool:
        had, self._chosen = self._chosen is not None, None
        return had

    def _tell(self, words: str) -> None:
        self._told = words
        self.cue("tap")

    def _tap_card(self, chosen: str | None, card: Card, words: str) -> None:
        self._chosen = self._after_tap(chosen, card) or self._chosen
        self._tell(words)

    def _drag(self, showing: Showing, line_up: LineUp, card: Card, point: Point) -> Drag | None:
        def drop(centre: Point, slipped: bool) -> None:
            if slipped:
                self._tap_card(showing.chosen, card, "")
            else:
                self._drop(showing, card, line_up.card_at(centre), centre)

        if not (move := self._after_tap(showing.chosen, card)):
            return None
        if not showing.staged:
            self._chosen = move  # So that its gain is on show while the card is carried.
        return self.lift(line_up.key(card), line_up.slots[card].card, point, drop)

    def _offer_cards(self, frame: Frame, showing: Showing, line_up: LineUp) -> None:
        situation, chosen = showing.situation, showing.chosen
        keys = dict(zip(line_up.party[1:], "qwerty", strict=False))
        keys |= dict(zip(filter(None, situation.enemies), "123456789", strict=False))
        for each in situation.counted:
            card, words = each.card, wording.worth(each)
            if situation.beaten and card == line_up.party[0]:
                words = " ".join((words, tr("Your commander cannot be swapped.")))
            label, cell = wording.who(card, line_up.party), line_up.slots[card].cell
            tap = partial(self._tap_card, chosen, card, words)
            drag = partial(self._drag, showing, line_up, card)
            target = Target(f"card {card}", Role.BUTTON, label, cell, tap, drag, value=words)
            if self._after_tap(chosen, card):
                target.role, target.on = Role.SWITCH, card in (*situation.lit, *line_up.held)
            frame.add(target, keys.get(card, ""))

    def _offer_totals(self, frame: Frame, situation: Situation, box: Box) -> None:
        """A total that is more than its cards names its bonuses on a tap."""
        fight, cells = situation.fight, stakes.score_boxes(box)
        sides = {script.OURS: fight.ours, script.THEIRS: fight.theirs} if fight else {}
        for side, count in sides.items():
            if words := wording.bonuses(count):
                tap, total = partial(self._tell, words), str(count.total)
                frame.add(Target(side, Role.FIGURE, total, cells[side], tap, value=words))

    # Drawing

    def _draw(
        self, frame: Frame, area: Box, controller: Controller | None, notes: Annotations
    ) -> None:
        play, now = self._script, frame.now
        frame.moving |= now < play.ends
        frame.music = self._music()
        playable = not (self.busy or notes.locked) and self.view.status is Status.PLAYING
        player = controller if playable else None
        pointed = notes.move if notes.move == KEEP or not notes.lesson else None
        chosen = (self._chosen or pointed or self._obvious(notes.lesson)) if player else None
        situation, staged = self._situation(self._shown_step, chosen), play.is_staged(now)
        before = self._situation(self.step.parent or self.step)
        if staged and play.outcome:
            situation = replace(situation, fight=play.fight, room=before.room, tags={}, badges={})
        if not controller and situation.watched_prompt:
            situation = replace(situation, prompt=situation.watched_prompt)
        if notes.cards_only and not situation.fight:
            situation = replace(situation, prompt="")
        layouts = lay_out(frame, area, situation.needs, bool(controller))
        land = map_in(layouts[0], situation)
        showing = Showing(situation, layouts[staged], land, staged, chosen, player)

        draw_setting(frame, layouts, situation, play, before.journey.distance)
        dealt = self._situation(self.step).faces
        line_up = LineUp(showing.layout, play, situation, dealt, now)
        others = self._draw_own(frame, showing)
        self._draw_cards(frame, showing, line_up, others, notes)
        if staged and situation.fight:
            stakes.draw_stakes(frame, showing.layout, play, line_up.beat, situation)
        else:
            stakes.draw_party_total(frame, showing.layout.scores, situation)
        # A lesson has its verdict, and its next step, as soon as the move is made.
        ahead = notes.lesson and self.in_suspense
        self._draw_words(frame, showing, NO_ANNOTATIONS if ahead else notes)
        if player:
            self._offer_cards(frame, showing, line_up)
            self._offer_totals(frame, situation, showing.layout.scores)
            draw_orders(frame, showing.layout.actions, situation, player)
        elif controller and (self.busy or self.foregone) and not notes.lesson:
            draw_skip(frame, showing.layout.actions, self.hurry)
        if controller and not ahead:
            controller.draw_controls(frame, showing.layout.controls)

    def _draw_cards(
        self,
        frame: Frame,
        showing: Showing,
        line_up: LineUp,
        others: Sequence[Pose],
        notes: Annotations,
    ) -> None:
        layout, situation = showing.layout, showing.situation
        named = (notes.move or "").split() if notes.lesson else ()
        taught = [card for card in line_up.slots if str(card) in named]
        line_up.draw_lights(frame, taught or situation.lit, GOLD if taught else CYAN)
        poses = [*line_up.poses(frame), *others]
        staying = {pose.key for pose in poses}
        poses[:0] = (fading(pose) for pose in self.sprites.poses if pose.key not in staying)
        deck = Box.around(showing.land.source(situation.journey).centre, 20, 28)
        self.sprites.draw(
            frame, poses, deck, (frame.pixels[2:], layout.rail), self.arrived != LONG_AGO
        )
        line_up.draw_values(frame, self.sprites)

        self._layout, cells = layout, stakes.score_boxes(layout.scores)
        self.anchors |= {
            card: slot.card.moved(0, 12).centre for card, slot in line_up.slots.items()
        }
        self.anchors |= {side: (box.cx, box.bottom + 8) for side, box in cells.items()}
        self.anchors |= {"party": layout.party.centre, "enemy": layout.enemy.centre}

    def _draw_words(self, frame: Frame, showing: Showing, notes: Annotations) -> None:
        play, box, scale = self._script, showing.layout.message, showing.layout.scale
        prompt = showing.situation.prompt
        if play.outcome and showing.staged:
            prompt = wording.wager(play.outcome.before)
            if frame.now >= play.blow:
                prompt = f"{wording.totals(play.outcome)} {showing.situation.aftermath}".strip()
        elif frame.now < play.counted or (self.busy and not play.fight):
            # A move that the table has made on the spot still needs its reason.
            entry, stays = self.step.entry, play.march == play.entrance == LONG_AGO
            unasked = entry and entry.auto and stays and not play.fight
            prompt = self._situation(self.step.parent or self.step).prompt if unasked else ""
        if notes.metered:
            meter, box = box.cut_right(84 * scale, 6)
            stakes.draw_meter(frame, meter, notes.chances.get(showing.chosen or "", notes.chance))
        told = "" if notes.lesson else self._told
        stakes.draw_message(frame, box, NO_ANNOTATIONS if told else notes, told or prompt, scale)

    def draw_over(self, frame: Frame) -> None:
        super().draw_over(frame)
        with frame.spoken_as("", frame.box), frame.at(self.now):
            play, newcomer = self._script, self._situation(self.step).newcomer
            draw_chips(frame, play, self.anchors, self._layout.scale)
            drama.draw_entrance(frame, play, newcomer)
            if play.outcome:
                drama.draw_upset(frame, play, play.outcome, self._layout.scores.inset(0, -8))
                drama.draw_fall(frame, play, newcomer)
