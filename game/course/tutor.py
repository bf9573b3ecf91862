"""Takes a player through one lesson: sets each task, shows a wrong move failing, takes it back."""

from typing import Generic, Self

from game.core.cards import Card
from game.core.errors import IllegalMoveError
from game.core.rules import V
from game.core.session import Session, Step
from game.core.text import tr
from game.course.lessons import Answer, Lesson, Position, Showing, Tags, Task, Verdict
from game.engine.worker import Worker
from game.match.match import Match
from game.match.modes import LESSON
from game.storage.settings import Settings
from game.storage.store import Store


class Tutor(Generic[V]):
    """Methods that move cards return the steps for a board to act out."""

    def __init__(self, lesson: Lesson[V], match: Match[V]) -> None:
        self.lesson, self.match, self.session = lesson, match, match.session
        self.slips = 0
        self.answer: Answer | None = None  # What is being pointed out.
        self.remark = ""  # On the last move.
        self._number = 0
        self._tags = {self.session.step: lesson.setting.tags}
        self._notes: dict[Card, int] = {}  # The player's own, where the tutor's are hidden.
        self._first = self._began = self._before = len(self.session.line)
        self._verdict: Verdict | None = None  # While it is a failure, and on show.
        self._page = 0
        self._set_task(0)

    @classmethod
    def of(cls, lesson: Lesson[V], store: Store, worker: Worker) -> Self:
        """At the lesson's first position, with no engine and none of the player's settings."""
        saved = LESSON.keep(store, Session[V](lesson.setting.record))
        return cls(lesson, Match(saved, LESSON, store, Settings(), None, worker))

    @property
    def done(self) -> bool:
        return self._number == len(self.lesson.tasks)

    @property
    def task(self) -> Task[V]:
        return self.lesson.tasks[min(self._number, len(self.lesson.tasks) - 1)]

    @property
    def stars(self) -> int:
        return self.lesson.stars(self.slips)

    @property
    def position(self) -> Position[V]:
        return self._position(self.session.step)

    def _position(self, step: Step[V]) -> Position[V]:
        return Position(self.session.rules, step.state, self._tags.get(step, {}))

    @property
    def showing(self) -> Showing | None:
        """The page of a failure that is on show."""
        return self._verdict.failure[self._page] if self._verdict else None

    @property
    def has_more_to_show(self) -> bool:
        return bool(self._verdict and self._page + 1 < len(self._verdict.failure))

    @property
    def may_keep(self) -> bool:
        return bool(self._verdict and self._verdict.doubtful)

    @property
    def listening(self) -> bool:
        """Whether a move is awaited."""
        return not (self.done or self.showing or self.task.read)

    @property
    def moves_made(self) -> int:
        return len(self.session.line) - self._first

    @property
    def can_undo(self) -> bool:
        return len(self.session.line) > self._began

    @property
    def share(self) -> float:
        """How much of the lesson is behind the player: its tasks, or in a game its cards."""
        if self.done or not any(task.free for task in self.lesson.tasks):
            return self._number / len(self.lesson.tasks)
        unseen = len(self.session.line[self._first - 1].state.unseen)
        return (unseen - len(self.session.state.unseen)) / (unseen + 1)

    @property
    def tags(self) -> Tags:
        """Those to draw."""
        if not self.lesson.tagged:
            return {} if self.showing else self._notes
        if self._verdict and self.showing:
            return self.showing.tags or self._verdict.tags
        return self.position.tags

    @property
    def words(self) -> str:
        """Empty in the midst of a game, where the board's own prompt will do."""
        if self.done:
            return tr(self.lesson.moral)
        if self.showing:
            return self.showing.words
        if self.answer and self.answer.words:
            return self.answer.words
        brief = self.task.free and self.can_undo
        return self.remark or ("" if brief else tr(self.task.words))

    # What the player does

    def play(self, move: str) -> list[Step[V]]:
        """Raises IllegalMoveError for a move that the rules or the task refuse."""
        now, line = self.position, self.session.line
        now.after(move := self.session.rules.read_move(move))
        if not self.listening or move not in self.task.allowed(now):
            raise IllegalMoveError("")
        verdict, self._before = self.task.judge(now, move), len(line)
        self.match.play(move)
        self._tags[self.session.step] = verdict.tags
        self._deliver(verdict)
        return line[self._before :]

    def tag(self, card: Card, kept_for: int | None) -> None:
        if not self.lesson.tagged:
            self._notes.pop(card, None)
            self._notes |= {} if kept_for is None else {card: kept_for}
            return
        verdict = self.task.judge_tag(self.position, card, kept_for)
        self._before = len(self.session.line)
        if not verdict.failure:
            self._tags[self.session.step] = verdict.tags
        self._deliver(verdict)

    def hint(self) -> None:
        if not self.answer:
            self.slips += 1
            self.answer = self.task.answer(self.position)

    def go_on(self) -> list[Step[V]]:
        """Turn the page, whether of the lesson or of a failure."""
        first = len(self.session.line)
        if self.has_more_to_show:
            self._show(self._page + 1)
        else:
            self._set_task(self._number + 1)
        return self.session.line[first:]

    def keep(self) -> list[Step[V]]:
        """Stand by a doubtful move."""
        self._verdict, first = None, len(self.session.line)
        self._accept()
        return self.session.line[first:]

    def try_again(self) -> None:
        line, task, doubtful = self.session.line, self.task, self.may_keep
        length = self._before
        while not doubtful and length > self._first:
            if task.can_go_on_from(self._position(line[length - 1])):
                break
            length -= 1
        self._began = min(self._began, length)
        self._back_to(length)
        if task.doomed:
            self._set_task(self._number + 1)
        elif doubtful or length < self._before:
            self.answer = answer = task.answer(self.position)
            if not doubtful:
                words = tr("It went wrong back here. {advice}", advice=answer.words)
                self.answer = answer._replace(words=words)
        self.slips += not (task.doomed or doubtful)

    def undo(self) -> None:
        self._back_to(len(self.session.line) - 1)

    # What follows from it

    def _back_to(self, length: int) -> None:
        if len(self.session.line) > length:
            self.match.undo(length - 1)
        self._verdict, self.remark = None, ""
        self._point()

    def _deliver(self, verdict: Verdict) -> None:
        self.remark, self.answer = verdict.remark if self.lesson.tagged else "", None
        if verdict.failure:
            self._verdict = verdict
            self._show(0)
        else:
            self._accept()

    def _show(self, page: int) -> None:
        self._page = page
        assert self.showing
        for move in self.showing.moves:
            self.match.play(move)

    def _accept(self) -> None:
        for move in self.task.finish(self.position):
            self.match.play(move)
        if self.task.is_done(self.position):
            self._set_task(self._number + 1)
        else:
            self._point()

    def _set_task(self, number: int) -> None:
        self._number, self._began, self.remark = number, len(self.session.line), ""
        self._point()

    def _point(self) -> None:
        pointed = self.task.pointed and not self.done
        self.answer = self.task.answer(self.position) if pointed else None
