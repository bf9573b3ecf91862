"""A position that asks for one move: a puzzle, or a second try at a moment of a review."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.errors import IllegalMoveError
from game.core.marks import Mark
from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.core.text import tr
from game.engine.engines import engine_of
from game.match.dealer import Dealer, Start
from game.match.match import Match
from game.match.modes import question
from game.ui.boards.board import Annotations, Stat
from game.ui.boards.screens import board_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.focus import Focus
from game.ui.kit.input.keys import GO_KEYS
from game.ui.kit.layout import SPACE, Column, Drawn, Fill, Part, Row, Sized
from game.ui.kit.motion import overshoot
from game.ui.kit.theme import CORAL, HEADING, INK, SMALL, WHITE, Colour
from game.ui.kit.widgets.buttons import HEIGHT, Button, Buttons
from game.ui.kit.widgets.controls import Figures
from game.ui.kit.widgets.page import below_bar, title_bar
from game.ui.kit.widgets.text import Text, Title
from game.ui.scenes.common.board_scene import BoardScene
from game.ui.scenes.scene import Context


class Heading(NamedTuple):
    title: str
    words: str
    colour: Colour = WHITE
    icon: str | None = None
    figures: Sequence[Stat] = ()


class Quiz(ABC):
    """What is asked at a `Question`, and what is made of the answer."""

    table: "Question"

    @abstractmethod
    def begin(self) -> None:
        """Pose the first position on the `table`."""

    @abstractmethod
    def answered(self, move: str) -> None: ...

    @abstractmethod
    def heading(self) -> Heading: ...

    @abstractmethod
    def annotations(self) -> Annotations:
        """They may lock the board, though a move is still to be made."""

    @abstractmethod
    def buttons(self) -> list[Button]:
        """The least wanted comes first."""

    @abstractmethod
    def update(self) -> None: ...

    def leave(self) -> None:
        self.table.app.stack.pop()


class Question(BoardScene):
    _match: Match[View]

    def __init__(self, app: Context, quiz: Quiz) -> None:
        super().__init__(app)
        self._titled = app.clock.now  # When the heading last had news.
        self.quiz, quiz.table = quiz, self
        quiz.begin()

    def pose(self, record: Record) -> None:
        """Lay out the record's last position."""
        self._moves_made = len(Session[View](record).moves)
        self._begin(record)
        app, step = self.app, self.session.step
        self.board = board_for(record.rules, step, lambda: app.clock.now, app.sound)

    def take_back(self) -> None:
        """The player's marks stay."""
        self._begin(self.session.branch(self.session.line[self._moves_made]))
        self.board.jump(self.session.step)

    def _begin(self, record: Record) -> None:
        self.jobs.cancel()  # They were about the last answer.
        app, mode = self.app, question(self._moves_made)
        dealer = Dealer(app.store, app.worker, engine_of, app.random)
        self._match = dealer.begin(Start(record, mode), app.settings)
        self.session, self.focus, self._refusal = self._match.session, Focus(), ""
        if app.stack.top is self:
            app.stack.replace(self)  # As a new screen, so that a double tap misses the new buttons.

    @property
    def asking(self) -> bool:
        """Whether the board takes a move."""
        return not (self._match.over or self.quiz.annotations().locked)

    def log_mark(self, mark: Mark) -> None:
        self._match.log_mark(mark)

    # The player's side of the board

    def play(self, move: str) -> None:
        try:
            self.show_move(move)
        except IllegalMoveError as error:
            self.refuse(str(error))
        else:
            self._titled = self.app.clock.now
            self.quiz.answered(self.session.moves[-1])

    def show_move(self, move: str) -> None:
        for step in self._match.play(move):
            self.board.show(step)
        self.focus = Focus()

    def draw_controls(self, frame: Frame, box: Box) -> None:
        *others, main = buttons = self.quiz.buttons()
        if box.h < 2 * HEIGHT:
            if not (self.asking or frame.portrait):  # The board's own buttons leave the row free.
                box = box._replace(x=frame.box.cx - 280, w=560)
            Buttons(buttons).draw(frame, box)
            return
        Column(Fill(Buttons(others) if others else Sized(SPACE, h=HEIGHT)), Fill(main)).draw(
            frame, box
        )

    # The scene

    def update(self) -> None:
        super().update()
        self.quiz.update()

    def leave(self) -> None:
        self.quiz.leave()

    def draw(self, frame: Frame) -> None:
        notes = replace(self.quiz.annotations(), locked=not self.asking)
        if self._refusal:
            notes = replace(notes, message=self._refusal, tone=CORAL)
        self.board.draw(frame, below_bar(frame), self, notes)
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.leave, "back", bare=True))
        if not self.asking and (main := self.quiz.buttons()[-1]).action:
            frame.bind(GO_KEYS, main.action)
            frame.default = main.id
        self._heading(frame).draw(frame, bar)
        self.board.draw_over(frame)

    def _heading(self, frame: Frame) -> Part:
        title, words, colour, icon, stats = self.quiz.heading()
        mark = Sized(Drawn(self._draw_mark, icon, colour), 22, 22) if icon else None
        names = Column(
            Row(mark, Fill(Title(title, HEADING, colour, "left")), gap=6),
            Text(words, SMALL, frame.theme.muted, "left"),
            gap=0,
        )
        width = 48 + 32 * len(stats) if frame.portrait else 96 * len(stats)
        figures = Sized(Figures(stats), width, 40 if frame.portrait else 44) if stats else None
        return Row(names, figures, gap=4)

    def _draw_mark(self, frame: Frame, box: Box, icon: str, colour: Colour) -> None:
        frame.panel(box, colour, radius=11)
        size = max(1.0, 14 * overshoot(frame.progress(self._titled, 0.3)))
        frame.icon(icon, box.centred(size, size), INK)
