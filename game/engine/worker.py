"""Search away from the screen: submit a job, poll once a frame, and read its value."""

import pickle
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Generic, TypeVar, overload

from game.engine.scheduler import Function, Outcome, Scheduler, steps
from game.hosts.desktop.worker_process import WorkerProcess

T = TypeVar("T")

PATIENCE = 60.0  # Seconds without a word from a busy process before it counts as hung.
_WAIT_INTERVAL = 0.002


class Job(Generic[T]):
    """Changes only inside `poll` and `cancel`, so it holds still for the length of a frame."""

    def __init__(self, withdraw: Callable[[], None]) -> None:
        self.value: T | None = None  # The result, or a generator's latest yield.
        self.done = False
        self.error: str | None = None
        self._withdraw = withdraw

    def cancel(self) -> None:
        """End the job. An answer that is already on its way is dropped."""
        if not self.done:
            self.done = True
            self._withdraw()


class BaseWorker(ABC):
    def __init__(self) -> None:
        self._jobs: dict[int, Job[Any]] = {}
        self._numbers = count()

    @overload
    def submit(self, function: Callable[..., Iterator[T]], *args: Any) -> Job[T]: ...
    @overload
    def submit(self, function: Callable[..., T], *args: Any) -> Job[T]: ...
    @overload
    def submit(self, function: str, *args: Any) -> Job[Any]: ...
    def submit(self, function: Function, *args: Any) -> Job[Any]:
        """Queue a module-level function or generator function, or its "module:name"."""
        number = next(self._numbers)
        self._start(number, function, args)
        job = self._jobs[number] = Job[Any](lambda: self._withdraw(number))
        return job

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @abstractmethod
    def poll(self) -> bool:
        """Bring the jobs up to date, and say whether any changed."""

    def wait(self) -> None:
        while self.busy:
            if not self.poll():
                time.sleep(_WAIT_INTERVAL)

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.cancel()

    @abstractmethod
    def _start(self, number: int, function: Function, args: tuple[Any, ...]) -> None: ...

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


class InlineWorker(BaseWorker):
    """Gives each job one turn inside `poll`, so that tests and tools repeat exactly."""

    def __init__(self) -> None:
        super().__init__()
        self._scheduler = Scheduler()

    def poll(self) -> bool:
        waiting = len(self._scheduler)
        for _ in range(waiting):
            self._deliver(self._scheduler.take_turn())
        return bool(waiting)

    def _start(self, number: int, function: Function, args: tuple[Any, ...]) -> None:
        self._scheduler.add(number, steps(function, args))

    def _withdraw(self, number: int) -> None:
        super()._withdraw(number)
        self._scheduler.drop(number)


class Worker(BaseWorker):
    """Runs jobs in a process that starts on first need, and again if it dies or hangs."""

    def __init__(self, patience: float = PATIENCE) -> None:
        super().__init__()
        self._patience = patience
        self._process: WorkerProcess | None = None
        self._calls: dict[int, bytes] = {}
        self._retried: set[int] = set()
        self._running: int | None = None
        self._heard = 0.0

    def poll(self) -> bool:
        changed = False
        if self._process is None:
            return changed
        for _ in range(self._process.reports.qsize()):
            report = self._process.reports.get()
            self._heard = time.monotonic()
            if report is None:
                return self._restart("the engine stopped unexpectedly") or changed
            if isinstance(report, int):
                self._running = report
            else:
                self._running = None
                changed |= self._deliver(report)
        if self.busy and time.monotonic() - self._heard > self._patience:
            changed |= self._restart("the engine stopped answering")
        return changed

    def close(self) -> None:
        super().close()
        if self._process:
            self._process.stop()
            self._process.join()
            self._process = None

    def _start(self, number: int, function: Function, args: tuple[Any, ...]) -> None:
        self._calls[number] = pickle.dumps((function, args))
        if not self.busy:
            self._heard = time.monotonic()
        self._order(number)

    def _order(self, number: int) -> None:
        if self._process is None:
            self._process, self._running, self._heard = WorkerProcess(), None, time.monotonic()
        self._process.orders.put((number, self._calls.get(number)))

    def _withdraw(self, number: int) -> None:
        super()._withdraw(number)
        self._forget(number)
        self._order(number)

    def _deliver(self, outcome: Outcome) -> bool:
        if outcome.done:
            self._forget(outcome.number)
        return super()._deliver(outcome)

    def _forget(self, number: int) -> None:
        self._calls.pop(number, None)
        self._retried.discard(number)

    def _restart(self, cause: str) -> bool:
        """Retry every job. One that has now brought down two processes fails instead."""
        if self._process:
            self._process.stop()
        self._process = None
        suspects = set(self._jobs) if self._running is None else {self._running} & set(self._jobs)
        failed = suspects & self._retried
        self._retried |= suspects
        for number in failed:
            self._deliver(Outcome(number, error=cause))
        for number in self._jobs:
            self._order(number)
        return bool(failed)
