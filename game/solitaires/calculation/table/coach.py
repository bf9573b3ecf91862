"""The coach at a live table. It gives unmarked cards their jobs, and points as the method does."""

from collections.abc import Mapping
from dataclasses import replace

from game.core.cards import Card
from game.core.session import Session
from game.core.text import tr
from game.engine.advice import Advice
from game.engine.review import Grade, grade_move
from game.solitaires.calculation.engine.marks import marks_at
from game.solitaires.calculation.engine.taught import Taught, taught_move
from game.solitaires.calculation.rules import DRAW, Calculation, CalculationView
from game.solitaires.calculation.table.notes import JobNotes
from game.solitaires.calculation.words.method import change_sentence, taught_words
from game.ui.kit.theme import GOLD


class Coach:
    def __init__(self, rules: Calculation, session: Session[CalculationView]) -> None:
        self._rules, self._session = rules, session
        self.jobs: Mapping[Card, int] = {}  # Kept from move to move, so that tags seldom change.
        self._taught: Taught | None = None
        self._seen = -1  # The length of the log when it last looked.

    def follow(self) -> bool:
        """Look again if a move or a mark has been made, and say whether one had."""
        session = self._session
        if self._seen == len(session.log):
            return False
        self._seen = len(session.log)
        jobs = {**self.jobs, **marks_at(self._rules, session.step)}
        self._taught = taught_move(self._rules, session.view, jobs)
        self.jobs = self._taught.jobs if self._taught else self.jobs
        return True

    def point(self, notes: JobNotes, advice: Advice | None) -> JobNotes:
        """Wait for the engine's advice, so as never to urge a move that would then be faulted."""
        session, taught = self._session, self._taught
        if not (advice and self._seen == len(session.log)):
            return notes
        graded = grade_move(advice, taught.move) if taught else None
        if not taught or (graded and graded.grade in (Grade.BLUNDER, Grade.MISTAKE)):
            words = tr("The method has no good move here. Ask for a hint.")
            return replace(notes, message=words, tone=GOLD)
        own = marks_at(self._rules, session.step)
        if changes := [(card, pile) for card, pile in taught.changed if card in own]:
            (card, _), first = changes[0], replace(taught, changed=changes[:1])
            words = tr("To avoid a loop: {change}", change=change_sentence(first))
            return replace(notes, message=words, tone=GOLD, job=(card, taught.jobs[card]))
        if taught.move == DRAW:
            return notes
        return replace(
            notes, message=taught_words(taught), tone=GOLD, move=taught.move, job=taught.holds
        )
