"""A worker that needs no thread or process, and repeats exactly."""

from game.engine.scheduler import Call, Scheduler, steps
from game.engine.worker import Worker


class InlineWorker(Worker):
    """Each job gets one turn inside `poll`."""

    def __init__(self) -> None:
        super().__init__()
        self._scheduler = Scheduler()

    def poll(self) -> bool:
        waiting = len(self._scheduler)
        for _ in range(waiting):
            self._deliver(self._scheduler.take_turn())
        return bool(waiting)

    def _start(self, number: int, call: Call) -> None:
        self._scheduler.add(number, steps(call))

    def _withdraw(self, number: int) -> None:
        super()._withdraw(number)
        self._scheduler.drop(number)
