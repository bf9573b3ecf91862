"""One puzzle after another: the question, and how the answer turns out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from game.core.percent import percent
from game.core.text import tr
from game.engine.worker import Job
from game.solitaires.calculation.engine.loops import Loop
from game.solitaires.calculation.engine.marks import log_marks
from game.solitaires.calculation.engine.points import Point, main_point, point_of
from game.solitaires.calculation.engine.puzzles import Puzzle
from game.solitaires.calculation.engine.wrong_answers import Cost, what_fails
from game.solitaires.calculation.table.notes import JobNotes
from game.solitaires.calculation.words.puzzles import THEMES, point_words, question
from game.ui.boards.board import Annotations, Stat
from game.ui.kit.theme import CORAL, GOLD, GREEN
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.question import Heading, Quiz
from game.ui.scenes.scene import Context


class Round(ABC):
    """Which puzzles are set, and what an answer counts for."""

    def __init__(self, app: Context) -> None:
        self.app = app

    @abstractmethod
    def take(self) -> Puzzle | None:
        """The next puzzle, or None if the round is over."""

    @abstractmethod
    def count(self, puzzle: Puzzle, solved: bool) -> None:
        """Called for the first answer only. To ask for the answer is to miss it."""

    @abstractmethod
    def occasion(self, quiz: "PuzzleQuiz") -> str:
        """What kind of puzzle this is, for the heading."""

    def figures(self) -> Sequence[Stat]:
        return ()

    def update(self, quiz: "PuzzleQuiz") -> None:
        return

    def leave(self) -> None:
        self.app.stack.pop()

    def buttons(self, quiz: "PuzzleQuiz") -> list[Button]:
        # Translators: a button that shows the answer.
        answer = Button("answer", tr("Answer"), quiz.reveal, "eye", keys=("a", "pad y"))
        again = Button("try again", tr("Try again"), quiz.try_again, "undo", keys=("t",))
        onward = Button("next", tr("Next"), quiz.go_on, "forward", keys=("n", "pad start"))
        if quiz.table.asking:
            return [answer, Button("how", tr("How?"), self._explain, "help", keys=("h", "f1"))]
        if quiz.right is False:
            return [answer, onward, again._replace(colour=GOLD)]
        return [again, onward._replace(colour=GOLD)]

    def _explain(self) -> None:
        words = tr(
            "Each ladder takes its cards in a fixed order, and only the top card of a pile can "
            "move. So a card is stuck for good if it covers one that must go before it. Find each "
            "pile's cards on the ladders, then put the new card where it can leave first. Any safe "
            "move is accepted."
        )
        self.app.stack.push(Dialog(self.app, tr("What is safe?"), words))


class PuzzleQuiz(Quiz):
    puzzle: Puzzle

    def __init__(self, round_: Round) -> None:
        self.round, self._app = round_, round_.app
        self.right: bool | None = None  # Of the move on the table, if one has been made.
        self.counted = False
        self._point: Point | None = None  # Of the good move that is made or shown.
        self._failure: Job[Loop | Cost] | None = None

    def begin(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        if puzzle := self.round.take():
            self.set_puzzle(puzzle)
        else:
            self.leave()

    def set_puzzle(self, puzzle: Puzzle) -> None:
        self._forget_answer()
        self.puzzle, self.counted = puzzle, False
        self.table.pose(puzzle.record)
        self._app.sound("flip")

    def try_again(self) -> None:
        self._forget_answer()
        self.table.take_back()
        self._app.sound("undo")

    def reveal(self) -> None:
        self._forget_answer()
        self.table.take_back()
        self._point = main_point(self.puzzle)
        self._count(solved=False)
        self._app.sound("hint")

    @property
    def revealed(self) -> bool:
        return self.right is None and self._point is not None

    def answered(self, move: str) -> None:
        self.right = move in self.puzzle.answers
        self.table.board.cue("complete" if self.right else "refuse", 0.15)
        self._count(self.right)
        if self.right:
            self._point = point_of(self.puzzle, move)
        else:
            marks = self.table.session.step.noted()
            self._failure = self.table.jobs.submit(what_fails, self.puzzle, move, marks)

    def _count(self, solved: bool) -> None:
        if not self.counted:
            self.counted = True
            self.round.count(self.puzzle, solved)

    def _forget_answer(self) -> None:
        self.right = self._point = self._failure = None

    def update(self) -> None:
        self.round.update(self)

    def leave(self) -> None:
        self.round.leave()

    def buttons(self) -> list[Button]:
        return self.round.buttons(self)

    @property
    def _fails(self) -> Loop | Cost | None:
        return self._failure.value if self._failure else None

    def heading(self) -> Heading:
        return self._heading()._replace(figures=self.round.figures())

    def _heading(self) -> Heading:
        if self._point:
            theme = tr(THEMES[self._point.theme])
            if self.right:
                return Heading(tr("Solved"), theme, GREEN, "check")
            title = tr("An answer") if self.puzzle.answers[1:] else tr("The answer")
            return Heading(title, theme, GOLD, "hint")
        occasion = self.round.occasion(self)
        if self.right is None:
            return Heading(tr("Find a safe move"), occasion)
        loses = self.puzzle.proved or isinstance(self._fails, Loop)
        return Heading(tr("That loses") if loses else tr("Too risky"), occasion, CORAL, "close")

    def annotations(self) -> Annotations:
        point, fails = self._point, self._fails
        if point:  # Its words rest on its own jobs, so the player's marks make way.
            tone, move = (GREEN, None) if self.right else (GOLD, point.move)
            return JobNotes(point_words(point), tone, move, locked=True, plan=point.jobs, marks={})
        if self.right is None:
            # Cards with only one job left would give some answers away, before any mark is made.
            warns, mark = bool(self.table.session.step.noted()), self.table.log_mark
            return JobNotes(question(self.puzzle), on_mark=partial(log_marks, mark), warns=warns)
        if isinstance(fails, Loop):
            on_a_ladder = "-f" in self.table.session.moves[-1]
            return JobNotes(tr("That rung is gone.") if on_a_ladder else "", CORAL, loop=fails)
        if fails:
            words = tr(
                "Even with best play, the win chance falls from {before} to {after}.",
                before=percent(fails.best_chance),
                after=percent(fails.chance),
            )
            return Annotations(words, CORAL)
        error = self._failure.error if self._failure else None
        return Annotations(error or tr("Thinking…"), CORAL)
