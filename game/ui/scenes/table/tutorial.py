"""A short lesson on a real board."""

from game.core.errors import IllegalMoveError
from game.core.rules import View
from game.core.text import tr
from game.match.match import Match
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

_ONWARD_KEYS = ("space", "pad x")


class TutorialTable(Scene):
    """`then` follows the lesson, whether it was finished or skipped."""

    match: Match[View]

    def __init__(
        self, app: Context, match: Match[View], tutorial: Tutorial, then: Action | None
    ) -> None:
        super().__init__(app)
        self.match, self.session = match, match.session
        self.board = board_for(tutorial.rules, self.session.step, lambda: app.now, app.sound)
        self.board.deal()
        self._tutorial, self._then = tutorial, then
        self._number = 0
        self._scolded = False

    @property
    def lesson(self) -> Lesson:
        return self._tutorial.lessons[self._number]

    def play(self, move: str) -> None:
        if self.lesson is self._tutorial.lessons[-1]:
            self._finish()
            return
        try:
            steps = self.match.play(move)
        except IllegalMoveError as error:
            self.refuse(str(error))
            return
        for step in steps:
            self.board.show(step)
        while not self.lesson.move:  # The player may be ahead of the reading.
            self._turn_page()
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
        if self.lesson is not self._tutorial.lessons[-1]:
            action = None if self.lesson.move else self._turn_page
            return Button("next", tr("Next"), action, "forward", GOLD, _ONWARD_KEYS)
        if self._then:
            return Button("play", tr("Play"), self._finish, "play", GOLD, _ONWARD_KEYS)
        return Button("done", tr("Done"), self._finish, "play", GOLD, _ONWARD_KEYS)

    def draw_controls(self, frame: Frame, box: Box) -> None:
        buttons = [Button("skip", tr("Skip"), self._finish), self._onward()]
        button_row(frame, box.cut_bottom(min(box.h, HEIGHT + 4))[0], buttons)

    def draw(self, frame: Frame) -> None:
        lesson, count = self.lesson, len(self._tutorial.lessons)
        words, onward = tr(lesson.words), self._onward()
        if self._scolded and lesson.move:
            words = tr("Not that one. {lesson}", lesson=words)
        elif self._scolded:
            words = tr("{lesson} Tap {button}.", lesson=words, button=onward.label)
        notes = Annotations(words, CORAL if self._scolded else GOLD, lesson.move, lesson=True)
        self.board.draw(frame, frame.box.cut_top(BAR)[1], self, notes)
        if onward.action:
            frame.bind(onward.keys, onward.action)
            frame.default = onward.id
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.back, "back", bare=True))
        progress, title = bar.cut_right(min(bar.w * 0.3, 240), 12)
        frame.title(tr("Learn {game}", game=tr(self._tutorial.title)), title, 22, align="left")
        meter(frame, progress.at_most(progress.w, 10), (self._number + 1) / count, GOLD)
        self.board.draw_over(frame)
