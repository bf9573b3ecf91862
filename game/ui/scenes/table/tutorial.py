"""A short lesson on a real board."""

from typing import Any

from game.core.session import Session
from game.core.text import tr
from game.ui.boards.board import Annotations
from game.ui.boards.games import board_for
from game.ui.boards.guide import Lesson, Tutorial
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.events import Key
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.input.targets import Action
from game.ui.kit.theme import CORAL, GOLD
from game.ui.kit.widgets.buttons import HEIGHT, Button, button_row
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.page import BAR, title_bar
from game.ui.scenes.scene import Context, Scene


class TutorialTable(Scene):
    """`then` follows the lesson, whether it was finished or skipped."""

    def __init__(self, app: Context, tutorial: Tutorial, then: Action | None) -> None:
        super().__init__(app)
        self.session: Session[Any] = Session(tutorial.record)
        self.board = board_for(tutorial.rules, self.session.step, lambda: app.now, app.sound)
        self.board.deal()
        self._tutorial, self._then = tutorial, then
        self._number = 0
        self._scolded = False

    @property
    def lesson(self) -> Lesson:
        return self._tutorial.lessons[self._number]

    def play(self, move: str) -> None:
        lessons = self._tutorial.lessons
        if self.lesson is lessons[-1]:
            self._finish()
            return
        asked = next((n for n in range(self._number, len(lessons)) if lessons[n].move), None)
        if asked is not None and lessons[asked].move == move:
            self._number = asked  # The player may be ahead of the reading.
        if move != self.lesson.move:
            self.refuse("")
            return
        self.session.play(move)
        self.board.show(self.session.step)
        self._turn_page()

    def refuse(self, reason: str) -> None:
        self._scolded = True
        self.board.point_again()
        self.app.sound("refuse")

    def _turn_page(self) -> None:
        self._number, self._scolded = self._number + 1, False

    def _finish(self) -> None:
        self.app.pop()
        if self._then:
            self._then()

    def handle(self, happening: Key | Pointing) -> bool:
        self.board.hurry()
        return False

    def update(self) -> None:
        if self.board.update():
            self.app.redraw()

    def _onward(self) -> Button:
        if self._number == len(self._tutorial.lessons) - 1:
            return Button(
                "Play" if self._then else "Done".lower(),
                "Play" if self._then else "Done",
                self._finish,
                "play",
                GOLD,
                ("space", "pad x"),
            )
        action = None if self.lesson.move else self._turn_page
        return Button("next", tr("Next"), action, "forward", GOLD, ("space", "pad x"))

    def draw_controls(self, frame: Frame, box: Box) -> None:
        buttons = [Button("skip", tr("Skip"), self._finish), self._onward()]
        button_row(frame, box.cut_bottom(min(box.h, HEIGHT + 4))[0], buttons)

    def draw(self, frame: Frame) -> None:
        lesson, count = self.lesson, len(self._tutorial.lessons)
        words, onward = lesson.words, self._onward()
        if self._scolded:
            words = f"Not that one. {words}" if lesson.move else f"{words} Tap {onward.label}."
        notes = Annotations(words, CORAL if self._scolded else GOLD, lesson.move, lesson=True)
        self.board.draw(frame, frame.box.cut_top(BAR)[1], self, notes)
        if onward.action:
            frame.bind(onward.keys, onward.action)
            frame.default = onward.label.lower()
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.back, "back", bare=True))
        progress, title = bar.cut_right(min(bar.w * 0.3, 240), 12)
        frame.title(f"Learn {self._tutorial.title}", title, 22, align="left")
        meter(frame, progress.at_most(progress.w, 10), (self._number + 1) / count, GOLD)
        self.board.draw_over(frame)
