"""The worker's process, and the threads that talk to it so that the screen never has to."""

import os
import pickle
import signal
import sys
from collections.abc import Generator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from game.engine.scheduler import Outcome, Scheduler, describe, steps

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Order = tuple[int, bytes | None]  # A job's number, with its pickled call or None to cancel it.
Report = int | Outcome | None  # The job whose turn begins, how a turn ended, or the process's end.

_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class WorkerProcess:
    """One life of the process. Its owner touches only the two queues, which never block."""

    def __init__(self) -> None:
        self.orders: SimpleQueue[Order | None] = SimpleQueue()
        self.reports: SimpleQueue[Report] = SimpleQueue()
        self._process: BaseProcess | None = None
        self._sender = Thread(target=self._send, name="worker orders", daemon=True)
        self._sender.start()

    def stop(self) -> None:
        self.orders.put(None)
        if self._process:  # A hung process may have left the sender stuck on a full pipe.
            self._process.kill()

    def join(self) -> None:
        self._sender.join()

    def _send(self) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")  # A fork would copy the window and sound.
        try:
            their_orders, orders = context.Pipe(duplex=False)
            reports, their_reports = context.Pipe(duplex=False)
            process = context.Process(target=_serve, args=(their_orders, their_reports))
            process.daemon = True
            with their_orders, their_reports:
                process.start()
        except OSError:
            self.reports.put(None)
            return
        self._process = process
        Thread(target=self._receive, args=(reports,), name="worker reports", daemon=True).start()
        with orders, suppress(OSError):
            while order := self.orders.get():
                orders.send(order)
        process.kill()
        process.join()

    def _receive(self, reports: "Connection") -> None:
        try:
            with reports, suppress(EOFError, OSError):
                while True:
                    self.reports.put(reports.recv())
        finally:
            self.reports.put(None)


def _serve(orders: "Connection", reports: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    from game.engine.simulation import use_one_blas_thread

    use_one_blas_thread()
    _lower_priority()
    inbox: SimpleQueue[Order] = SimpleQueue()
    Thread(target=_listen, args=(orders, inbox), daemon=True).start()
    turns = Scheduler()
    with suppress(OSError):  # The parent has gone.
        while True:
            while not turns or not inbox.empty():
                number, call = inbox.get()
                if call is None:
                    turns.drop(number)
                else:
                    turns.add(number, _unpickled(call))
            reports.send(turns.due)
            outcome = turns.take_turn()
            try:
                reports.send(outcome)
            except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as error:
                turns.drop(outcome.number)
                reports.send(Outcome(outcome.number, error=describe(error)))


def _unpickled(call: bytes) -> Generator[object, None, object]:
    """Unpickling imports modules, so it belongs to the job's turn and fails only that job."""
    return (yield from steps(pickle.loads(call)))


def _listen(orders: "Connection", inbox: SimpleQueue[Order]) -> None:
    with suppress(EOFError, OSError):
        while True:
            inbox.put(orders.recv())
    os._exit(0)  # The pipe closes however the parent ends, even in the middle of a search.


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
