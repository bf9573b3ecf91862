"""The live table: a view of a match, with the player's controls."""

from functools import partial

from game.core.errors import IllegalMoveError
from game.core.marks import Mark
from game.core.rules import View
from game.core.session import Session
from game.core.text import tr
from game.match.match import Match
from game.ui import routes
from game.ui.boards.heading import Rival, caption, draw_heading
from game.ui.boards.screens import board_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import GAP, SMALLEST_PORTRAIT, Box
from game.ui.kit.input.events import Key
from game.ui.kit.input.guard import PRESSING_KEYS
from game.ui.kit.input.keys import REDO_KEYS, UNDO_KEYS
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.input.targets import Action
from game.ui.kit.layout import Column, Drawn, Padded, Row
from game.ui.kit.theme import CORAL, CYAN
from game.ui.kit.widgets.buttons import HEIGHT, Button, Buttons
from game.ui.kit.widgets.page import MARGIN, below_bar, title_bar
from game.ui.scenes.common.board_scene import BoardScene
from game.ui.scenes.scene import Context
from game.ui.scenes.table import race
from game.ui.scenes.table.companion import companion_for
from game.ui.scenes.table.pause import Pause
from game.ui.scenes.table.result import Result
from game.ui.services.clock import TICK

_RESULT_AFTER = 0.7  # Seconds in which to see the last move land.
_WAIT_FOR_LEAD = 2.0  # More seconds, at most, so that the result opens complete.
_REFUSAL_SECONDS = 5
_WIDE_BAR = 450.0


class Table(BoardScene):
    match: Match[View]

    def __init__(self, app: Context, match: Match[View]) -> None:
        super().__init__(app)
        self.match = match
        self.board = board_for(
            self.session.rules, self.session.step, lambda: app.clock.now, app.sound
        )
        self.board.deal()
        self.companion = companion_for(app, match, self.board, self.jobs)
        self._refusal_ends = 0.0
        self._result_owed = not match.over
        self._result_due: float | None = None
        self._was_shown, self._faulted = True, False
        self._rival: Rival | None = None
        if (ghost := match.mode.ghost) and not match.started:
            match.notices.insert(0, race.introduction(ghost))
        self._follow_ghost()

    @property
    def session(self) -> Session[View]:
        return self.match.session

    @property
    def _seen_over(self) -> bool:
        """Whether the game has ended, and the board has shown how."""
        return self.match.over and self.companion.shown

    # The player's side of the board

    def play(self, move: str) -> None:
        try:
            steps = self.match.play(move)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return
        for step in steps:
            self.board.show(step)
        self._moved()

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        self._refusal_ends = self.app.clock.seconds + _REFUSAL_SECONDS

    def undo(self, to: int | None = None) -> None:
        self.match.undo(to)
        self._jump()

    def _redo(self) -> None:
        self.match.redo()
        self._jump()

    def _mark_action(self, marks: list[Mark]) -> Action | None:
        """Undo and Redo take marks first, which leaves a game clean."""

        def act() -> None:
            for mark in marks:
                self.match.log_mark(mark)
            self.board.dismiss()
            self.app.sound("undo")

        return act if marks and not self.match.over else None

    def _jump(self) -> None:
        self.board.jump(self.session.step)
        self.app.sound("undo")
        self._moved()

    def _moved(self) -> None:
        self._refusal, self._result_due, self._faulted = "", None, False
        self._result_owed |= not self.match.over

    def _hint(self) -> None:
        self.match.hint()
        self.app.sound("hint")
        self.board.point_again()

    # The scene

    def handle(self, happening: Key | Pointing) -> bool:
        super().handle(happening)
        # The board's controls have gone, so a press meant for them would land on Undo.
        ending = self.match.over and self._result_owed
        return ending and isinstance(happening, Key) and happening.name in PRESSING_KEYS

    def _follow_ghost(self) -> None:
        """It stands still while a move is acted out, since it may have met the same fate."""
        if (ghost := self.match.mode.ghost) and self.companion.shown:
            beside = ghost.beside(self.board.step, self.match.elapsed_ms)
            theirs = ghost.line[-1] if self.match.over else beside
            rival = race.rival(ghost, theirs.view, self.board.view, self.app.settings.hide_score)
            if rival != self._rival:
                self._rival = rival
                self.app.screen.redraw()

    def update(self) -> None:
        app, match = self.app, self.match
        match.tick(TICK)
        super().update()
        self.companion.update()
        self._follow_ghost()
        for notice in match.take_notices():
            app.screen.notify(notice)
        changed, self._was_shown = self.companion.shown != self._was_shown, self.companion.shown
        if match.fault and self.companion.shown and not self._faulted:
            self._faulted = changed = True
            app.sound("refuse")
        if self._refusal and app.clock.seconds > self._refusal_ends:
            self._refusal, changed = "", True
        if changed:
            app.screen.redraw()
        if match.over and self._result_owed and not self.board.busy:
            self._result_due = self._result_due or app.clock.now + _RESULT_AFTER
            if app.clock.now >= self._result_due + _WAIT_FOR_LEAD * self.jobs.busy:
                self._open_menu()

    def _open_menu(self) -> None:
        self.match.save()
        if self.match.over:
            self._result_owed, self._result_due = False, None
            self.app.stack.push(Result(self.app, self.companion, self.undo))
        else:
            self.app.stack.push(Pause(self.app, self.match))

    def back(self) -> None:
        if not self.board.dismiss():
            self._open_menu()

    def step_back(self) -> None:
        if not self.board.dismiss():
            self.app.stack.home()

    def resumed(self) -> None:
        self.match.change_settings(self.app.settings)

    def paused(self) -> None:
        if self.match.started and not self.match.over and self.match.mode.resumable:
            self._open_menu()

    def closed(self) -> None:
        self.match.close()

    # Drawing

    def draw_controls(self, frame: Frame, box: Box) -> None:
        match = self.match
        undo = self._mark_action(self.session.marks_to_take_back)
        redo = self._mark_action(self.session.marks_to_put_back)
        undo = undo or (self.undo if match.can_undo else None)
        redo = redo or (self._redo if match.can_redo else None)
        back = Button("undo", tr("Undo"), undo, "undo", keys=UNDO_KEYS)
        on = Button("redo", tr("Redo"), redo, "redo", keys=REDO_KEYS, bare=True)
        advised = match.engine and not self._seen_over
        meter, ask = (match.toggle_meter, self._hint) if advised else (None, None)
        lit = CYAN if match.metered else None
        odds = Button("odds", tr("Odds"), meter, "gauge", lit, ("o",), on=match.metered)
        hint = Button("hint", tr("Hint"), ask, "hint", keys=("h", "pad y"))
        if self.companion.shown and self.companion.tells_of_loss and match.can_undo:
            go_back = partial(self.companion.go_back, self.undo)
            odds = Button("go back", tr("Go back"), go_back, "restart", CORAL, ("b",))
        # None of these is gold: the obvious action is on the board, and they cost a clean game.
        Buttons([back, on, odds, hint], 4 if box.h < 2 * HEIGHT else 2).draw(frame, box)

    def _draw_heading(self, frame: Frame, bar: Box) -> None:
        draw_heading(frame, bar, self.board, caption(self.session), self._rival)

    def draw(self, frame: Frame) -> None:
        switches, keys = self.app.venue_buttons(), ("p", "pad start")
        # The title bar of a tall screen may be beyond someone's reach.
        low = switches and frame.portrait and frame.box.h >= SMALLEST_PORTRAIT[1] + HEIGHT + GAP
        table = Drawn(self.board.draw, self, self.companion.annotate(self._refusal))
        foot = Padded(Buttons(switches), (MARGIN, GAP / 2)) if low else None
        Column(table, foot, gap=0).draw(frame, below_bar(frame))
        menu = Button("menu", tr("Menu"), self._open_menu, "menu", keys=keys, bare=True)
        bar, _ = title_bar(frame, menu)
        beside = [] if low or frame.box.w < _WIDE_BAR else switches  # They are behind Menu too.
        icons = (button._replace(bare=True) for button in beside)
        Row(*icons, Drawn(self._draw_heading)).draw(frame, bar)
        self.board.draw_over(frame)
        frame.bind(("f1",), lambda: self.app.open(routes.Help(self.session.rules)))
        if self._seen_over:
            frame.default = menu.id
