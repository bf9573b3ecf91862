"""Takes a player through one lesson: sets each task, shows a wrong move failing, takes it back."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, cast

from game.core.errors import IllegalMoveError
from game.core.record import HINT
from game.core.rules import V
from game.core.session import Session, Step
from game.core.text import tr
from game.course.lessons import Answer, Lesson, Position, Showing, Task, Verdict
from game.engine.worker import Worker
from game.match import modes
from game.match.match import Match
from game.storage.games import StorageError
from game.storage.settings import Settings
from game.storage.store import SavedGame, Store

_LONGEST_FAILURE = 3  # Moves: the wrong one, and those that are played to show it failing.


def match_for(lesson: Lesson[V], store: Store, worker: Worker, kept: bool) -> Match[V]:
    """A match with no engine and none of the player's settings. If `kept`, it can be continued."""
    mode = modes.lesson(lesson.id) if kept and lesson.is_game else modes.LESSON
    saved = _left_unfinished(lesson, store) if mode.stored else None
    saved = saved or mode.keep(store, Session[V](lesson.record))
    return Match(saved, mode, store, Settings(), None, worker)


def _left_unfinished(lesson: Lesson[V], store: Store) -> SavedGame[V] | None:
    if game_id := store.lessons.unfinished(lesson.id):
        with suppress(StorageError):
            saved = cast("SavedGame[V]", store.resume(game_id))
            session, record = saved.session, lesson.record
            if session.rules == record.rules and session.deck == record.deck:
                return saved
    return None


class Tutor(Generic[V]):
    """Methods that move cards return the steps for a board to act out.

    Each slip is entered in the game's log as a hint, so the log is enough to continue a lesson.
    """

    lessons: Sequence[Lesson[V]]  # Each solitaire's subclass lists its own.

    def __init__(self, lesson: Lesson[V], match: Match[V]) -> None:
        self.lesson, self.match, self.session = lesson, match, match.session
        self.answer: Answer | None = None  # What is being pointed out.
        self._remark = ""  # On the last move, or on the position.
        self._first = 1 + sum(entry.is_action for entry in lesson.record.log)
        self._began = self._first  # The length of the line when the task was set.
        self._before = self._first  # Its length before the player's last move.
        self._verdict: Verdict | None = None  # While it is a failure, and on show.
        self._number = self._page = 0
        self._catch_up()

    def _catch_up(self) -> None:
        """Find the task of a game that was left, and take back any failure that was on show."""
        line = self.session.line
        for length in range(self._first, len(line)):
            while self.task.read:
                self._number += 1
            step = line[length]
            assert step.entry
            if len(line) - length <= _LONGEST_FAILURE:
                verdict = self.task.judge(self._position(line[length - 1]), step.entry.move)
                if verdict.failure and not verdict.doubtful:
                    self.match.undo(length - 1)
                    break
            if self.task.is_done(self._position(step)) and self.task is not self.lesson.tasks[-1]:
                self._number += 1
        self._set_task(self._number)

    @property
    def done(self) -> bool:
        return self._number == len(self.lesson.tasks)

    @property
    def task(self) -> Task[V]:
        return self.lesson.tasks[min(self._number, len(self.lesson.tasks) - 1)]

    @property
    def slips(self) -> int:
        return sum(entry.move == HINT for entry in self.session.actions)

    @property
    def stars(self) -> int:
        return self.lesson.stars(self.slips)

    @property
    def position(self) -> Position[V]:
        return self._position(self.session.step)

    def _position(self, step: Step[V]) -> Position[V]:
        return Position(self.session.rules, step.state, step.noted())

    @property
    def showing(self) -> Showing | None:
        """The page of a failure that is on show."""
        return self._verdict.failure[self._page] if self._verdict else None

    @property
    def about(self) -> object:
        """What the board is to draw."""
        shown = self.showing or self.answer
        return shown.about if shown else None

    @property
    def has_more_to_show(self) -> bool:
        return bool(self._verdict and self._page + 1 < len(self._verdict.failure))

    @property
    def doubts(self) -> bool:
        return bool(self._verdict and self._verdict.doubtful)

    @property
    def may_keep(self) -> bool:
        """A game can go on from a doubtful move, but a drill is there to be got right."""
        return self.doubts and self.task.free

    @property
    def listening(self) -> bool:
        """Whether a move is awaited."""
        return not (self.done or self.showing or self.task.read)

    @property
    def can_undo(self) -> bool:
        return len(self.session.line) > self._began

    @property
    def share(self) -> float:
        """How much of the lesson is behind the player: its tasks, or in a game its cards."""
        if self.done or not self.lesson.is_game:
            return self._number / len(self.lesson.tasks)
        return len(self.session.view.seen) / (len(self.session.deck) + 1)

    @property
    def words(self) -> str:
        """Empty in the midst of a game, where the board's own prompt will do."""
        if self.done:
            return tr(self.lesson.moral)
        if self.showing:
            return self.showing.words
        if self.answer and self.answer.words:
            return self.answer.words
        return self._remark or ("" if self.task.free and self.can_undo else tr(self.task.words))

    # What the player does

    def play(self, move: str) -> list[Step[V]]:
        """Raises IllegalMoveError for a move that the rules or the task refuse."""
        now, line = self.position, self.session.line
        now.after(move := self.session.rules.read_move(move))
        if not self.listening or move not in self.task.allowed(now):
            raise IllegalMoveError("")
        verdict, self._before = self.task.judge(now, move), len(line)
        self.match.play(move)
        if verdict.failure:
            self._verdict, self.answer = verdict, None
            self._show(0)
        else:
            self._accept(verdict.remark)
        return line[self._before :]

    def hint(self) -> None:
        if not self.answer:
            self._slip()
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
        task, doubted = self.task, self.doubts
        self._back_to(self._before)
        if task.doomed:
            self._set_task(self._number + 1)
        elif doubted:
            self.answer = task.answer(self.position)
        else:
            self._slip()

    def undo(self) -> None:
        self._back_to(len(self.session.line) - 1)

    # What follows from it

    def _slip(self) -> None:
        self.session.play(HINT, self.match.elapsed_ms)
        self.match.save()

    def _back_to(self, length: int) -> None:
        if len(self.session.line) > length:
            self.match.undo(length - 1)
        self._verdict, self._began = None, min(self._began, length)
        self._arrive()

    def _show(self, page: int) -> None:
        self._page = page
        assert self.showing
        for move in self.showing.moves:
            self.match.play(move)

    def _accept(self, remark: str = "") -> None:
        self._arrive(remark)
        if self.task.is_done(self.position):
            self._set_task(self._number + 1)

    def _set_task(self, number: int) -> None:
        self._number, self._began = number, len(self.session.line)
        self._arrive()

    def _arrive(self, remark: str = "") -> None:
        self.answer, self._remark = None, remark
        if self.task.pointed and not (self.done or self.match.over):
            self.answer = self.task.answer(self.position)
