"""Keeps the engine's view of the position up to date, for the hint, the coach and the meter."""

from typing import Any

from game.core.observation import Observation
from game.core.rules import Status
from game.core.session import Session, Step
from game.engine import jobs
from game.engine.advice import Advice
from game.engine.worker import Job, Worker
from game.ui.boards.games import engine_of


class Counsel:
    """The worker is sent only observations, so nothing here can know a hidden card."""

    def __init__(self, worker: Worker, session: Session[Any]) -> None:
        self._engine = engine_of(session.rules)
        self.available = self._engine is not None
        self._worker, self._session = worker, session
        self._step: Step[Any] | None = None
        self._advice: Job[Advice] | None = None
        self._kept: Job[Advice] | None = None
        self._next: Job[dict[str, float]] | None = None

    @property
    def question(self) -> Job[Advice] | None:
        """The job that is advising on the present position, answered or not."""
        return self._advice if self._step is self._session.step else None

    @property
    def advice(self) -> Advice | None:
        return self.question.value if self.question else None

    @property
    def error(self) -> str | None:
        return self._advice.error if self._advice else None

    @property
    def next_chances(self) -> dict[str, float]:
        current = self._step is self._session.step
        return (self._next.value if self._next and current else None) or {}

    def follow(self, keep: Job[Advice] | None = None) -> None:
        """Ask about the position, unless that is done. Earlier questions go, except `keep`."""
        session = self._session
        if self._step is session.step or not self.available:
            return
        self.stop(keep)
        self._step = session.step
        if self._engine and session.view.status is Status.PLAYING:
            observation = Observation.of(session)
            self._advice = self._worker.submit(jobs.advise, self._engine, observation)
            self._next = self._worker.submit(jobs.next_chances, self._engine, observation)

    def stop(self, keep: Job[Advice] | None = None) -> None:
        for job in (self._advice, self._next, self._kept):
            if job and job is not keep:
                job.cancel()
        self._step, self._advice, self._next, self._kept = None, None, None, keep
