"""Calculation's tutor, which keeps the tags and takes a lost game back to where it went wrong."""

from dataclasses import replace

from game.core.session import Step
from game.core.text import tr
from game.course.tutor import Tutor
from game.solitaires.calculation.course import judging
from game.solitaires.calculation.course.judging import Teaching
from game.solitaires.calculation.course.lessons import LESSONS
from game.solitaires.calculation.course.tasks import Safely, Tags
from game.solitaires.calculation.engine.marks import Books, Changes, log_marks
from game.solitaires.calculation.rules import CalculationView, transfer


class CalculationTutor(Tutor[CalculationView]):
    lessons = LESSONS

    @property
    def about(self) -> Teaching:
        about = super().about
        shown = about if isinstance(about, Teaching) else Teaching()
        tags = next(task.tags for task in self.lesson.tasks if isinstance(task, Safely))
        if self.done or self.showing:
            return replace(shown, tagged=tags is not Tags.NOBODY)
        hasty = self.task.free or self.task.pointed
        if tags in (Tags.BOTH, Tags.PLAYER):
            return replace(shown, on_mark=self.mark, hasty=hasty)
        return Teaching(tagged=tags is Tags.TUTOR, hasty=hasty)

    def mark(self, changes: Changes) -> None:
        self._write(changes)
        if not self.task.moves and self.task.is_done(self.position):
            self._set_task(self._number + 1)
        elif self.answer:
            self.answer = self.task.answer(self.position)

    def try_again(self) -> None:
        """A game that is lost goes back to the last position from which the method wins it."""
        line, length = self.session.line, self._before
        if self.task.free and not self.doubts:
            while length > self._first and not self._method_wins(line[length - 1]):
                length -= 1
        further, self._before = length < self._before, length
        super().try_again()
        if further:
            answer = self.task.answer(self.position)
            words = tr("It went wrong back here. {advice}", advice=answer.words)
            self.answer = answer._replace(words=words.strip())

    def _method_wins(self, step: Step[CalculationView]) -> bool:
        """This looks at the stock, so it must never choose a move."""
        table = judging.table_of(self._position(step))
        cards = (*filter(None, [step.view.hand]), *step.state.unseen)
        return bool(table and table.wins(card.rank for card in cards))

    def _write(self, changes: Changes) -> None:
        marks = self.position.marks
        new = {card: ladder for card, ladder in changes.items() if marks.get(card) != ladder}
        log_marks(self.match.log_mark, new)

    def _accept(self, remark: str = "") -> None:
        if self.task.free and self.lesson.is_game:
            for move in judging.rules_of(self.position).certain_finish(self.session.view):
                self.match.play(move)
        super()._accept(remark)

    def _arrive(self, remark: str = "") -> None:
        task, now = self.task, self.position
        if isinstance(task, Safely) and not (self.done or self.match.over):
            if task.keeps_tags:
                self._write(judging.jobs_of(now))
            if now.view.hand:  # A card that has been taken back loses the job that it was given.
                self._write({now.view.hand: None})
            remark = remark or (self._caution() if task.free and self.can_undo else "")
        super()._arrive(remark)

    def _caution(self) -> str:
        """Words in place of the table's own prompt, if that would offer a play that loses."""
        now = self.position
        offered = Books(judging.rules_of(now), now.view, now.marks, {}).ready
        loses = any(judging.is_lost(now.after(transfer(*play))) for play in offered)
        return tr("Look ahead. A card that fits is not always ready to go.") if loses else ""
