"""The worker that searches in a process of its own, so that no frame waits for it."""

import pickle
import time

from game.engine.scheduler import Call, Outcome
from game.engine.worker import Worker
from game.hosts.desktop.worker_process import WorkerProcess

PATIENCE = 60.0  # Seconds without a word from a busy process before it counts as hung.
_WAIT_INTERVAL = 0.002


class ProcessWorker(Worker):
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

    def wait(self) -> None:
        while self.busy:
            if not self.poll():
                time.sleep(_WAIT_INTERVAL)

    def close(self) -> None:
        super().close()
        if self._process:
            self._process.stop()
            self._process.join()
            self._process = None

    def _start(self, number: int, call: Call) -> None:
        self._calls[number] = pickle.dumps(call)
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
