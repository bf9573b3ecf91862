"""The kiosk's log, which can never fill the disk."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.storage.text import KB

LOG_NAME = "kiosk.log"
LOG_BYTES, OLD_LOGS = 256 * KB, 3

log = logging.getLogger("longodds.kiosk")


class _ForgivingFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """On a full or read-only disk the line is lost, and the kiosk goes on."""


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    handler = _ForgivingFile(
        folder / LOG_NAME, maxBytes=LOG_BYTES, backupCount=OLD_LOGS, encoding="utf-8", delay=True
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        with suppress(OSError):
            handler.close()
