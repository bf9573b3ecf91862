"""The live table: a session, its board, and the player's controls."""

from game.core.errors import IllegalMoveError
from game.core.observation import Observation
from game.core.record import HINT
from game.core.rules import Status
from game.engine.advice import Advice
from game.engine.review import Grade, grade_move
from game.engine.worker import Job
from game.storage.store import SavedGame
from game.ui import routes
from game.ui.app import App
from game.ui.frame import Frame
from game.ui.geometry import Box
from game.ui.input.keys import Key
from game.ui.input.pointer import Pointing
from game.ui.play.counsel import Counsel
from game.ui.play.pause import Pause
from game.ui.play.result import Result
from game.ui.scene import STEP, Scene
from game.ui.scenes.waiting import Waiting
from game.ui.tables.board import Guidance
from game.ui.tables.guide import board_for, guide_for
from game.ui.tables.heading import caption, draw_heading
from game.ui.theme import CORAL, CYAN, GOLD
from game.ui.widgets.buttons import GAP, HEIGHT, Button, button_row
from game.ui.widgets.page import BAR, title_bar
from game.ui.words import percent

_RESULT_AFTER = 0.7  # Seconds in which to see the last move land.
_SAVE_CLOCK_EVERY = 5  # Seconds.
_PROVED_LOST = "This game can no longer be won, whatever cards come."


class Table(Scene):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app)
        self.saved, self.session = saved, saved.session
        self.board = board_for(self.session.rules, self.session.step, lambda: app.now, app.sound)
        self.board.deal()
        self._guide = guide_for(self.session.rules.game)
        self._counsel = Counsel(app.worker, self.session)
        self._resumed_at, self._steps = saved.elapsed_ms, 0
        self._refusal = self._warning = ""
        self._hinting = False
        self._graded: tuple[Job[Advice], str] | None = None  # The coach's view of the last move.
        self._result_due: float | None = None
        self._was_playing = self.playing

    @property
    def playing(self) -> bool:
        return self.session.view.status is Status.PLAYING

    @property
    def elapsed_ms(self) -> int:
        return self._resumed_at + round(self._steps * STEP * 1000)

    # The player's side of the board

    def play(self, move: str) -> None:
        session, before = self.session, self._counsel.hand_over()
        try:
            session.play(move, self.elapsed_ms)
        except IllegalMoveError as error:
            self._counsel.stop()
            self.refuse(str(error))
            return
        self.board.show(session.step)
        for automatic in self._automatic_moves():
            session.play(automatic, self.elapsed_ms, auto=True)
            self.board.show(session.step)
        self._changed()
        if before and self.app.settings.coach:
            self._graded = before, move
        elif before:
            before.cancel()

    def refuse(self, reason: str) -> None:
        self._refusal = reason
        self.app.sound("refuse")

    def _automatic_moves(self) -> tuple[str, ...]:
        view, settings = self.session.view, self.app.settings
        if not self.playing:
            return ()
        if follow_up := self._guide.follow_up(view, settings.auto_draw):
            return (follow_up,)
        return self.session.rules.certain_finish(view) if settings.auto_finish else ()

    def undo(self) -> None:
        self.session.take_back(self.elapsed_ms)
        self._stepped()

    def _redo(self) -> None:
        self.session.put_back(self.elapsed_ms)
        self._stepped()

    def _stepped(self) -> None:
        self.board.jump(self.session.step)
        self.app.sound("undo")
        self._changed()

    def _rewind(self) -> None:
        def go_back(length: int) -> None:
            while len(self.session.line) - 1 > length and self.session.can_take_back:
                self.session.take_back(self.elapsed_ms)
            self._stepped()

        job = self.app.worker.submit("game.engine.jobs:last_alive", Observation.of(self.session))
        self.app.push(Waiting(self.app, "Finding where the game was still alive", job, go_back))

    def _hint(self) -> None:
        if not self._hinting:
            self.session.play(HINT, self.elapsed_ms)
            self.saved.sync(self.elapsed_ms)
        if self._counsel.error:
            self._counsel.stop()
        self.board.point_again()
        self._hinting, self._refusal, self._warning = True, "", ""
        self.app.sound("hint")

    def _toggle_meter(self) -> None:
        self.app.change_settings(chance_meter=not self.app.settings.chance_meter)
        self._note_assistance()

    def _note_assistance(self) -> None:
        settings = self.app.settings
        if (settings.coach or settings.chance_meter) and self.playing and self._counsel.available:
            self.session.assisted = True
            self.saved.sync(self.elapsed_ms)

    def _changed(self) -> None:
        self._refusal, self._warning, self._hinting, self._graded = "", "", False, None
        self._result_due = None
        self._was_playing |= self.playing
        self._counsel.follow()
        self._note_assistance()
        self.saved.sync(self.elapsed_ms)

    # The scene

    def handle(self, happening: Key | Pointing) -> bool:
        self.board.hurry()
        self._refusal = ""
        return False

    def update(self) -> None:
        if self.board.update():
            self.app.redraw()
        self._counsel.follow()
        self._hear_the_coach()
        if self.playing and self.session.log:
            self._steps += 1
            if self.elapsed_ms // 1000 != round(self.elapsed_ms - STEP * 1000) // 1000:
                self.app.redraw()
            if self._steps % round(_SAVE_CLOCK_EVERY / STEP) == 0:
                self.saved.sync(self.elapsed_ms)
        elif not self.playing and self._was_playing and not self.board.busy:
            self._result_due = self._result_due or self.app.now + _RESULT_AFTER
            if self.app.now >= self._result_due:
                self._show_result()

    def _hear_the_coach(self) -> None:
        if self._graded and (advice := self._graded[0].value):
            judgement, self._graded = grade_move(advice, self._graded[1]), None
            if judgement and judgement.grade in (Grade.BLUNDER, Grade.MISTAKE):
                before, after = percent(judgement.best_chance), percent(judgement.chance)
                self._warning = f"Careful: that took your chance from {before} to {after}. Undo?"
                self.app.sound("refuse")
                self.app.redraw()

    def _show_result(self) -> None:
        self._was_playing, self._result_due = False, None
        self.app.push(Result(self.app, self.saved, self.undo))

    def _open_menu(self) -> None:
        self.saved.sync(self.elapsed_ms)
        if self.playing:
            self.app.push(Pause(self.app, self.saved))
        else:
            self._show_result()

    def back(self) -> None:
        if not self.board.dismiss():
            self._open_menu()

    def resumed(self) -> None:
        self._note_assistance()

    def paused(self) -> None:
        if self.playing and self.session.log and not self.app.venue.public:
            self._open_menu()

    def closed(self) -> None:
        self._counsel.stop()
        self.saved.sync(self.elapsed_ms)

    # Drawing

    def _advice(self) -> Advice | None:
        return self._counsel.advice if self.board.step is self.session.step else None

    def _guidance(self) -> Guidance:
        settings, advice = self.app.settings, self._advice()
        message, tone, move = self._refusal or self._warning, CORAL, None
        if self._hinting:
            move = advice.move if advice else None
            if not message:
                waiting = f"No hint: {self._counsel.error}" if self._counsel.error else "Thinking…"
                message, tone = advice.reason if advice else waiting, GOLD
        elif not message and self._proved_lost:
            message = _PROVED_LOST
        metered = settings.chance_meter and self._counsel.available
        return Guidance(
            message,
            tone if message else None,
            move,
            metered,
            advice.win_chance if advice and metered else None,
            advice.chances if advice and metered else {},
            self._counsel.next_chances if advice and metered else {},
            advice.plan if advice and settings.coach else {},
        )

    @property
    def _proved_lost(self) -> bool:
        advice = self._advice()
        return bool(advice and advice.proved_lost and self._guide.tells_of_loss(self.session.view))

    def draw_controls(self, frame: Frame, box: Box) -> None:
        session, advised = self.session, self._counsel.available and self.playing
        undo = self.undo if session.can_take_back else None
        redo = self._redo if session.can_redo else None
        steps = [
            Button("Undo", undo, "undo", keys=("z", "ctrl+z", "backspace", "pad lb")),
            Button("Redo", redo, "redo", keys=("x", "ctrl+y", "ctrl+shift+z", "pad rb")),
        ]
        lit = CYAN if self.app.settings.chance_meter else None
        odds = Button("Odds", self._toggle_meter if advised else None, "gauge", lit, ("o",))
        hint = Button("Hint", self._hint if advised else None, "hint", keys=("h", "pad y"))
        if self._proved_lost and session.can_take_back:
            odds = Button("Go back", self._rewind, "restart", CORAL, ("b",))
        if box.h < 2 * HEIGHT:
            button_row(frame, box, [*steps, odds, hint])
        else:
            upper, lower = box.rows(2, GAP)
            button_row(frame, upper, steps)
            button_row(frame, lower, [odds, hint._replace(colour=GOLD)])

    def draw(self, frame: Frame) -> None:
        board = self.board
        board.draw(frame, frame.box.cut_top(BAR)[1], self, self._guidance())
        menu = Button("", self._open_menu, "menu", keys=("p", "pad start"), name="menu")
        bar, _ = title_bar(frame, menu)
        draw_heading(frame, bar, board, caption(self.session), self.elapsed_ms)
        frame.bind(("f1",), lambda: routes.help_pages(self.app, self.session.rules.game))
        board.draw_over(frame)
