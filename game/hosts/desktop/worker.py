"""The worker that searches in a process of its own."""

import time

from game.hosts.desktop.worker_process import WorkerProcess
from game.hosts.remote_worker import PATIENCE, RemoteWorker

_WAIT_INTERVAL = 0.002


class ProcessWorker(RemoteWorker):
    def __init__(self, patience: float = PATIENCE) -> None:
        super().__init__(WorkerProcess, patience)

    def wait(self) -> None:
        while self.busy:
            if not self.poll():
                time.sleep(_WAIT_INTERVAL)
