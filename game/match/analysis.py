"""Keeps the engine's view of the position up to date, for the hint, the coach and the meter."""

from typing import Generic, NamedTuple

from game.core.observation import Observation
from game.core.rules import Status, V
from game.core.session import Session, Step
from game.engine import jobs
from game.engine.advice import Advice
from game.engine.base import Engine
from game.engine.review import Grade, Judgement, grade_move
from game.engine.worker import Job, Worker


class _Questions(NamedTuple):
    """What is asked about one position, answered or not."""

    advice: Job[Advice]
    next_chances: Job[dict[str, float]]

    def cancel(self) -> None:
        self.advice.cancel()
        self.next_chances.cancel()


class Analysis(Generic[V]):
    """The engine is sent only observations, so nothing here can know a hidden card."""

    def __init__(
        self, engine: Engine[V] | None, worker: Worker, session: Session[V], bookmark: str = ""
    ) -> None:
        self._engine, self._worker, self._session = engine, worker, session
        self._bookmark = bookmark  # Sent with each question until one is answered.
        self._step: Step[V] | None = None
        self._asked: _Questions | None = None
        self._graded: tuple[_Questions, Step[V]] | None = None  # From before the player's move.

    @property
    def _current(self) -> _Questions | None:
        return self._asked if self._step is self._session.step else None

    @property
    def advice(self) -> Advice | None:
        return self._current.advice.value if self._current else None

    @property
    def error(self) -> str | None:
        return self._current.advice.error if self._current else None

    @property
    def next_chances(self) -> dict[str, float]:
        return (self._current.next_chances.value if self._current else None) or {}

    def follow(self, graded: Step[V] | None = None) -> None:
        """Ask about the position, unless that is done. `graded` is a move for `take_fault`."""
        session = self._session
        if self._step is session.step or self._engine is None:
            return
        if self._asked and self._asked.advice.value:
            self._bookmark = ""
        kept = None
        if graded and self._asked and self._step is graded.parent:
            kept, self._asked = (self._asked, graded), None
        self.stop()
        self._step, self._graded = session.step, kept
        if session.view.status is Status.PLAYING:
            observation = Observation.of(session)
            self._asked = _Questions(
                self._worker.submit(jobs.advise, self._engine, observation, self._bookmark),
                self._worker.submit(jobs.next_chances, self._engine, observation),
            )

    def take_fault(self) -> Judgement | None:
        """The grade of the player's last move, once, if it is worth taking back."""
        if self._graded is None:
            return None
        (advice, next_chances), step = self._graded
        if not (advice.done and next_chances.done and advice.value and step.entry):
            return None
        self._graded, move = None, step.entry.move
        gamble = bool(step.parent and step.view.seen != step.parent.view.seen)
        if gamble and (next_chances.value or {}).get(move, 1) < 1:
            return None  # The risk is over: it was either won, or the end of the game.
        judgement = grade_move(advice.value, move)
        return (
            judgement if judgement and judgement.grade in (Grade.BLUNDER, Grade.MISTAKE) else None
        )

    def stop(self) -> None:
        for questions in (self._asked, self._graded[0] if self._graded else None):
            if questions:
                questions.cancel()
        self._step = self._asked = self._graded = None
