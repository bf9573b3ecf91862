"""Search away from the screen: submit a job, poll once a frame, and read its value."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Generic, ParamSpec, TypeVar, overload

from game.engine.scheduler import Call, Outcome

P = ParamSpec("P")
T = TypeVar("T")


class Job(Generic[T]):
    """A job changes only inside `poll` and `cancel`, so it holds still for a whole frame."""

    def __init__(self, withdraw: Callable[[], None]) -> None:
        self.value: T | None = None  # This is the result, or a generator's latest yield.
        self.done = False
        self.error: str | None = None
        self._withdraw = withdraw

    def cancel(self) -> None:
        """End the job. An answer that is already on its way is dropped."""
        if not self.done:
            self.done = True
            self._withdraw()


class Queue(ABC):
    @overload
    def submit(
        self, function: Callable[P, Iterator[T]], *args: P.args, **kwargs: P.kwargs
    ) -> Job[T]: ...

    @overload
    def submit(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]: ...

    def submit(self, function: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> object:
        """Queue a call of a module-level function or generator function."""
        return self.add(partial(function, *args, **kwargs))

    @abstractmethod
    def add(self, call: Call) -> Job[object]: ...


class Jobs(Queue):
    """One owner's share of a worker's jobs, which can be ended together."""

    def __init__(self, worker: Queue) -> None:
        self._worker = worker
        self._jobs: list[Job[object]] = []

    def add(self, call: Call) -> Job[object]:
        self._jobs = [*(job for job in self._jobs if not job.done), self._worker.add(call)]
        return self._jobs[-1]

    @property
    def busy(self) -> bool:
        return not all(job.done for job in self._jobs)

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()


class Worker(Queue):
    def __init__(self) -> None:
        self._jobs: dict[int, Job[object]] = {}
        self._numbers = count()

    def add(self, call: Call) -> Job[object]:
        number = next(self._numbers)
        self._start(number, call)
        job = self._jobs[number] = Job[object](lambda: self._withdraw(number))
        return job

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @abstractmethod
    def poll(self) -> bool:
        """Bring the jobs up to date, and say whether any changed."""

    def wait(self) -> None:
        while self.busy:
            self.poll()

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.cancel()

    @abstractmethod
    def _start(self, number: int, call: Call) -> None: ...

    def _withdraw(self, number: int) -> None:
        del self._jobs[number]

    def _deliver(self, outcome: Outcome) -> bool:
        job = self._jobs.get(outcome.number)
        if job is None:
            return False
        # A generator that returns nothing keeps its last yield.
        if outcome.value is not None or not outcome.done:
            job.value = outcome.value
        if outcome.done:
            job.done, job.error = True, outcome.error
            del self._jobs[outcome.number]
        return True
