"""A stage's lessons, one after another, on a real board."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.core.errors import IllegalMoveError
from game.core.rules import View
from game.core.session import Step
from game.core.text import tr
from game.course.stage import Stage
from game.course.standing import first_lesson, lesson_stars
from game.course.tutor import match_for
from game.match.match import Match
from game.ui import routes
from game.ui.boards.board import Annotations
from game.ui.boards.screens import board_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.events import Key
from game.ui.kit.input.guard import PRESSING_KEYS
from game.ui.kit.input.keys import GO_KEYS, UNDO_KEYS
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.input.targets import Action
from game.ui.kit.layout import SPACE, Column, Drawn, Row, Sized
from game.ui.kit.motion import LONG_AGO, shake
from game.ui.kit.theme import CORAL, GOLD, GREEN, Colour, faded
from game.ui.kit.widgets.buttons import HEIGHT, Button, Buttons
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.page import below_bar, title_bar
from game.ui.kit.widgets.text import Title
from game.ui.scenes.common.board_scene import BoardScene
from game.ui.scenes.learn.stage_end import StageEnd
from game.ui.scenes.learn.stars import draw_stars
from game.ui.scenes.scene import Context

_TO_TAKE_IN = 0.5  # Seconds after a change in which a press may be meant for the old controls.
_SHEET_AFTER = 1.2  # Seconds without a tap on the cards, so that no such tap lands on the sheet.


def teach(app: Context, stage: Stage, then: routes.ToTable | None) -> None:
    """A stage that comes before a game starts at its beginning, and any other where it was left."""
    if stage.introduces and stage.id not in (offered := app.settings.tutorials_offered):
        app.preferences.change(tutorials_offered=(*offered, stage.id))
    stars = app.store.lessons.stars() if app.venue.offers(routes.Course) else {}
    finished = [bool(earned) for earned in lesson_stars(stage, stars)]
    sitting = Sitting(stage, finished, then)
    app.stack.push(LessonTable(app, sitting, 0 if then else first_lesson(stage, stars)))


class Sitting(NamedTuple):
    stage: Stage
    finished: list[bool]  # For each lesson. A kiosk stores no stars, so this is passed on.
    then: routes.ToTable | None  # The table that the player was on the way to, if any.


class LessonTable(BoardScene):
    match: Match[View]

    def __init__(self, app: Context, sitting: Sitting, number: int) -> None:
        super().__init__(app)
        self._sitting, self._number = sitting, number
        self._stage, self._then = sitting.stage, sitting.then
        lesson, self._kept = sitting.stage.lessons[number], app.venue.offers(routes.Course)
        match = match_for(lesson, app.store, app.worker, self._kept)
        self.tutor = sitting.stage.tutor()(lesson, match)
        self.match, self.session = self.tutor.match, self.tutor.session
        self.board = board_for(
            self.session.rules, self.session.step, lambda: app.clock.now, app.sound
        )
        self.board.effects.shows_scores = False
        if not self.session.moves:
            self.board.deal()
        self._listening, self._logged = self.tutor.listening, len(self.session.log)
        self._turned = app.clock.seconds  # When the lesson last began or ceased to await a move.
        self._nudged = LONG_AGO  # When the cards were last tapped instead of the button.
        self._done_at: float | None = None
        self._sheet_owed = False
        self._verdict = ""  # The sound of a failure or a pass, until the board has shown why.
        self._share = self.tutor.share  # As far as the board has shown it.

    # The player's side of the board

    def play(self, move: str) -> None:
        try:
            self._changed(self.tutor.play(move), unasked=True)
        except IllegalMoveError as error:
            self.refuse(str(error))

    def refuse(self, reason: str) -> None:
        tutor = self.tutor
        if not reason or (tutor.task.pointed and not tutor.task.free):
            reason = tr("Not that. {lesson}", lesson=tutor.words)
        super().refuse(reason)
        self.board.point_again()

    def _changed(self, steps: Iterable[Step[View]] = (), unasked: bool = False) -> None:
        app, tutor = self.app, self.tutor
        for step in steps:
            self.board.show(step)
        self._refusal, self._logged = "", len(self.session.log)
        if tutor.listening != self._listening:
            self._listening, self._turned, self.focus.id = tutor.listening, app.clock.seconds, None
        if tutor.showing and unasked and not tutor.doubts:
            self._verdict = "refuse"
        if tutor.done and self._done_at is None:
            self._done_at = app.clock.now
            self._sheet_owed = self._is_last
            self._verdict = "hint"
            self._sitting.finished[self._number] = True
            if self._kept:
                app.store.lessons.finish(tutor.lesson.id, tutor.stars)
        self._catch_up()

    def _catch_up(self) -> None:
        """Tell how the move turned out, unless the board is still keeping the player waiting."""
        if self.board.in_suspense:
            return
        self._share = self.tutor.share
        if self._verdict:
            self.app.sound(self._verdict)
            self.app.screen.redraw()
            self._verdict, self._done_at = "", self._done_at and self.app.clock.now

    def _take_back(self, how: Action) -> None:
        how()
        self.board.jump(self.session.step)
        self.app.sound("undo")
        self._changed()

    def _keep(self) -> None:
        self._changed(self.tutor.keep())

    def _hint(self) -> None:
        self.tutor.hint()
        self.app.sound("hint")
        self.board.point_again()

    # From lesson to lesson

    @property
    def _is_last(self) -> bool:
        return self._number + 1 == len(self._stage.lesson_ids)

    def _next_lesson(self) -> None:
        self._sheet_owed = False
        if not self._is_last:
            self.app.stack.replace(LessonTable(self.app, self._sitting, self._number + 1))
        else:
            self.app.stack.push(StageEnd(self.app, self._stage, self.tutor, self._then))

    def _skip(self) -> None:
        if self._then or self._is_last:
            self.app.stack.pop()
            if self._then:
                self.app.open(self._then)
        else:
            self._next_lesson()

    # The scene

    def handle(self, happening: Key | Pointing) -> bool:
        super().handle(happening)
        if isinstance(happening, Key):
            stray = happening.name in PRESSING_KEYS
        else:
            target = self.app.screen.frame.target_at(happening.point)
            stray = bool(target and target.id == "hint")  # It replaces Next, and costs a star.
            if not (target or self.tutor.listening):
                self._nudged = self.app.clock.now
        return stray and self.app.clock.seconds < self._turned + _TO_TAKE_IN

    def update(self) -> None:
        super().update()
        if self._logged != len(self.session.log):  # A board gives its marks straight to the tutor.
            self._changed()
        self._catch_up()
        if self._sheet_owed and self._done_at is not None:
            if self.board.busy:
                self._done_at = self.app.clock.now
            elif self.app.clock.now > max(self._done_at, self._nudged) + _SHEET_AFTER:
                self._next_lesson()

    def closed(self) -> None:
        self.match.close()

    # Drawing

    def _onward(self) -> Button:
        tutor = self.tutor
        onward = Button("next", tr("Next"), self._next_lesson, "forward", GOLD, GO_KEYS)
        if tutor.done:
            return onward
        if tutor.showing and not tutor.has_more_to_show:
            label = tr("Take back") if tutor.task.doomed or tutor.doubts else tr("Try again")
            again = partial(self._take_back, tutor.try_again)
            return Button("try again", label, again, "undo", GOLD, (*GO_KEYS, *UNDO_KEYS))
        return onward._replace(action=lambda: self._changed(tutor.go_on()))

    def _buttons(self) -> list[Button]:
        tutor = self.tutor
        if tutor.may_keep:
            return [Button("keep move", tr("Keep it"), self._keep), self._onward()]
        if not tutor.listening:
            return [self._onward()]
        undo = partial(self._take_back, tutor.undo) if tutor.can_undo else None
        buttons = [Button("undo", tr("Undo"), undo, "undo", keys=UNDO_KEYS)] * tutor.task.free
        if not tutor.task.pointed:
            buttons.append(Button("hint", tr("Hint"), self._hint, "hint", keys=("h", "pad y")))
        return buttons

    def draw_controls(self, frame: Frame, box: Box) -> None:
        if self._verdict:
            return
        if box.h < 2 * HEIGHT and not frame.portrait and self._annotations().locked:
            box = box._replace(x=frame.box.cx - box.w / 2)  # A locked board has no buttons.
        stars = None if self._done_at is None else Drawn(self._draw_stars)
        buttons = Sized(Drawn(self._draw_buttons), h=HEIGHT + 4)
        if box.h < 2 * HEIGHT:
            Row(stars, buttons).draw(frame, box)
        else:
            Column(stars, buttons, place="end").draw(frame, box)

    def _draw_stars(self, frame: Frame, box: Box) -> None:
        with frame.at(self.app.clock.now):
            draw_stars(frame, box.inset(4), self.tutor.stars, self._done_at or LONG_AGO)

    def _draw_buttons(self, frame: Frame, box: Box) -> None:
        if buttons := self._buttons():
            with frame.at(self.app.clock.now):
                wobble = 7 * shake(frame.progress(self._nudged, 0.4))
            Buttons(buttons).draw(frame, box.moved(wobble, 0))

    def _tone(self) -> Colour | None:
        tutor = self.tutor
        if self._refusal or (tutor.showing and not tutor.doubts):
            return CORAL
        return GREEN if tutor.done else GOLD if tutor.words else None

    def _annotations(self) -> Annotations:
        tutor = self.tutor
        finishing = self.match.won and self.board.step is not self.session.step
        return Annotations(
            tr("The rest go home by themselves.") if finishing else self._refusal or tutor.words,
            self._tone(),
            tutor.answer.move if tutor.answer else None,
            about=tutor.about,
            lesson=True,
            locked=not tutor.listening,
        )

    def draw(self, frame: Frame) -> None:
        self.board.draw(frame, below_bar(frame), self, self._annotations())
        if not self.tutor.listening:
            frame.default = self._onward().id
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.back, "back", bare=True))
        skip = Button("skip", tr("Skip"), self._skip, plain=True)
        count = len(self._stage.lesson_ids)
        place = f" {self._number + 1}/{count}" if count > 1 else ""
        title = Title(tr(self._stage.title) + place, align="left")
        names = Column(title, Row(Sized(Drawn(self._draw_pips), 220, 7)), gap=3, place="middle")
        offered = self._verdict or not self.tutor.done
        Row(names, Sized(skip if offered else SPACE, w=70), gap=12).draw(frame, bar)
        self.board.draw_over(frame)

    def _draw_pips(self, frame: Frame, box: Box) -> None:
        for number, cell in enumerate(box.columns(len(self._stage.lesson_ids), 4)):
            share = self._share if number == self._number else self._sitting.finished[number]
            frame.panel(cell.inset(-1), faded(frame.theme.muted, 0.5), radius=4)  # An outline.
            meter(frame, cell, share, GOLD)
