"""The live table: a session, its board, and the player's controls."""

from contextlib import suppress

from game.core.errors import IllegalMoveError
from game.core.observation import Observation
from game.core.rules import Status, View
from game.core.text import tr
from game.engine import jobs
from game.storage.initials import InitialsError
from game.storage.store import SavedGame
from game.ui.boards.games import board_for, require_engine
from game.ui.boards.heading import caption, draw_heading
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.events import Key
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.theme import CORAL, CYAN, GOLD
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_row
from game.ui.kit.widgets.page import BAR, title_bar
from game.ui.scenes import routes
from game.ui.scenes.common.waiting import Waiting
from game.ui.scenes.scene import TICK, Context, Scene
from game.ui.scenes.table.aids import Aids
from game.ui.scenes.table.pause import Pause
from game.ui.scenes.table.result import Result

_RESULT_AFTER = 0.7  # Seconds in which to see the last move land.
_SAVE_CLOCK_EVERY = 5  # Seconds.
_REFUSAL_SECONDS = 5


class Table(Scene):
    def __init__(self, app: Context, saved: SavedGame[View]) -> None:
        super().__init__(app)
        self.saved, self.session = saved, saved.session
        self.board = board_for(self.session.rules, self.session.step, lambda: app.now, app.sound)
        self.board.deal()
        self._aids = Aids(app, saved)
        self._resumed_at, self._steps = saved.elapsed_ms, 0
        self._refusal, self._refusal_ends = "", 0.0
        self._result_due: float | None = None
        self._was_playing = self.playing

    @property
    def playing(self) -> bool:
        return self.session.view.status is Status.PLAYING

    @property
    def elapsed_ms(self) -> int:
        return self._resumed_at + round(self._steps * TICK * 1000)

    # The player's side of the board

    def play(self, move: str) -> None:
        session, before = self.session, self._aids.counsel.question
        try:
            session.play(move, self.elapsed_ms)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return
        self.board.show(session.step)
        for automatic in self._automatic_moves():
            session.play(automatic, self.elapsed_ms, auto=True)
            self.board.show(session.step)
        self._aids.moved(before, move)
        self._changed()

    def refuse(self, reason: str) -> None:
        self._refusal, self._refusal_ends = reason, self.app.seconds + _REFUSAL_SECONDS
        self.app.sound("refuse")

    def _automatic_moves(self) -> tuple[str, ...]:
        view, settings = self.session.view, self.app.settings
        if not self.playing:
            return ()
        if follow_up := self.session.rules.follow_up(view, settings.auto_draw):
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
        self._aids.moved()
        self._changed()

    def _rewind(self) -> None:
        def go_back(length: int) -> None:
            while len(self.session.line) - 1 > length and self.session.can_take_back:
                self.session.take_back(self.elapsed_ms)
            self._stepped()

        engine = require_engine(self.session.rules)
        job = self.app.worker.submit(jobs.last_alive, engine, Observation.of(self.session))
        self.app.push(Waiting(self.app, "Finding where the game was still alive", job, go_back))

    def _hint(self) -> None:
        self._aids.hint(self.elapsed_ms)
        self.board.point_again()

    def _changed(self) -> None:
        self._refusal, self._result_due = "", None
        self._was_playing |= self.playing
        self.saved.sync(self.elapsed_ms)

    # The scene

    def handle(self, happening: Key | Pointing) -> bool:
        self.board.hurry()
        self._refusal = ""
        return False

    def update(self) -> None:
        if self.board.update():
            self.app.redraw()
        self._aids.update()
        if self._refusal and self.app.seconds > self._refusal_ends:
            self._refusal = ""
            self.app.redraw()
        if self.playing and self.session.actions:
            self._steps += 1
            if self.elapsed_ms // 1000 != round(self.elapsed_ms - TICK * 1000) // 1000:
                self.app.redraw()
            if self._steps % round(_SAVE_CLOCK_EVERY / TICK) == 0:
                self.saved.sync(self.elapsed_ms)
        elif not self.playing and self._was_playing and not self.board.busy:
            self._result_due = self._result_due or self.app.now + _RESULT_AFTER
            if self.app.now >= self._result_due:
                self._show_result()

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
        self._aids.read_settings()

    def paused(self) -> None:
        if self.playing and self.session.actions and not self.app.venue.public:
            self._open_menu()

    def closed(self) -> None:
        self._aids.counsel.stop()
        self.saved.sync(self.elapsed_ms)
        if not self.playing and not self.app.venue.public:
            # A high score that the player did not stop to sign is still theirs.
            with suppress(InitialsError):
                self.app.store.scores.sign(self.saved.id, self.app.settings.initials or "YOU")

    # Drawing

    def draw_controls(self, frame: Frame, box: Box) -> None:
        session, advised = self.session, self._aids.offered
        undo = self.undo if session.can_take_back else None
        redo = self._redo if session.can_redo else None
        steps = [
            Button("undo", tr("Undo"), undo, "undo", keys=("z", "ctrl+z", "backspace", "pad lb")),
            Button(
                "redo", tr("Redo"), redo, "redo", keys=("x", "ctrl+y", "ctrl+shift+z", "pad rb")
            ),
        ]
        lit = CYAN if self._aids.metered else None
        odds = Button(
            "odds", tr("Odds"), self._aids.toggle_meter if advised else None, "gauge", lit, ("o",)
        )
        hint = Button(
            "hint", tr("Hint"), self._hint if advised else None, "hint", keys=("h", "pad y")
        )
        if self._aids.proved_lost and session.can_take_back:
            odds = Button("go back", tr("Go back"), self._rewind, "restart", CORAL, ("b",))
        if box.h < 2 * HEIGHT:
            button_row(frame, box, [*steps, odds, hint])
        else:
            upper, lower = box.rows(2, GAP)
            button_row(frame, upper, steps)
            button_row(frame, lower, [odds, hint._replace(colour=GOLD)])

    def draw(self, frame: Frame) -> None:
        board = self.board
        notes = self._aids.notes(self._refusal, board.step is self.session.step)
        board.draw(frame, frame.box.cut_top(BAR)[1], self, notes)
        menu = Button(
            "menu", tr("Menu"), self._open_menu, "menu", keys=("p", "pad start"), bare=True
        )
        bar, _ = title_bar(frame, menu)
        draw_heading(frame, bar, board, caption(self.session), self.elapsed_ms)
        frame.bind(("f1",), lambda: self.app.open(routes.Help(self.session.rules.game)))
        board.draw_over(frame)
