"""What a match shows on its cards: the coach's tags, and the loops of a loss."""

from typing import Generic

from game.core.observation import Observation
from game.core.rules import V
from game.core.session import Session, Step
from game.engine import jobs
from game.engine.advice import Advice, Tags
from game.engine.base import Engine
from game.engine.loss import Loss
from game.engine.worker import Job, Worker


class Explanation(Generic[V]):
    def __init__(self, engine: Engine[V] | None, worker: Worker, session: Session[V]) -> None:
        self._engine, self._worker, self._session = engine, worker, session
        self._tags: dict[Step[V], tuple[Tags, bool]] = {}  # And whether they fit a hint.
        self._loss: Job[Loss | None] | None = None
        self._loss_of: object = None

    def tags(self, advice: Advice | None, hinted: bool) -> Tags:
        """Until the advice comes, the earlier ones stay. Undo brings back a position's own."""
        step, rules = self._session.step, self._session.rules
        latest = next((each for each in reversed(step.line()) if each in self._tags), None)
        tags, fit_hint = self._tags[latest] if latest else (Tags(), False)
        if latest is step and (fit_hint or not hinted):
            return tags
        if not (advice and self._engine):
            return Tags(rules.standing_marks(step.view, tags.jobs))
        tags = self._engine.retag(rules, step.view, tags.jobs, advice, hinted)
        self._tags[step] = tags, hinted
        return tags

    def follow(self, lost: bool) -> None:
        """Ask for the loops of a position that is `lost`, unless that is done."""
        session = self._session
        wanted = (session.step, session.marks) if lost else None
        if wanted == self._loss_of:
            return
        self.stop()
        self._loss_of = wanted
        if wanted and self._engine:
            observation = Observation.of(session)
            self._loss = self._worker.submit(
                jobs.explain_loss, self._engine, observation, session.marks
            )

    @property
    def loss(self) -> "Loss | None":
        return self._loss.value if self._loss else None

    @property
    def awaited(self) -> bool:
        return bool(self._loss and not self._loss.done)

    def marked_loss(self) -> "Loss | None":
        session = self._session
        if not (self._engine and (marks := session.marks)):
            return None
        return self._engine.marked_loss(session.rules, session.view, marks)

    def stop(self) -> None:
        if self._loss:
            self._loss.cancel()
        self._loss = self._loss_of = None
