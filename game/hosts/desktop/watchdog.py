"""Proof of life, so that a kiosk that hangs is restarted."""

import faulthandler
import os
import socket
import sys
import time
from contextlib import suppress
from typing import TextIO

PATIENCE = 25.0  # Seconds. Less than the unit's WatchdogSec, so that the stack is printed first.
_SLOW_START = 3  # Opening the window can hang too, but may take this many times as long.


class Watchdog:
    """Speaks systemd's notify protocol. With or without systemd, a hang ends the process."""

    def __init__(self, report_to: TextIO, patience: float = PATIENCE) -> None:
        self._report_to, self._patience = report_to, patience
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        microseconds = os.environ.get("WATCHDOG_USEC", "")
        allowed = int(microseconds) / 1e6 if microseconds.isdecimal() else 0
        self._period = min(allowed or patience, patience) / 5
        self._due: float | None = None
        self._expect_beat(patience * _SLOW_START)

    def beat(self) -> None:
        """Call this after each turn of the loop. The first call says that the kiosk is up."""
        now = time.monotonic()
        if self._due is None:
            self._tell("READY=1")
        elif now < self._due:
            return
        self._due = now + self._period
        self._tell("WATCHDOG=1")
        self._expect_beat(self._patience)

    def _expect_beat(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._report_to)

    def stop(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._tell("STOPPING=1")

    def _tell(self, news: str) -> None:
        if sys.platform == "win32" or not self._address:
            return
        # A leading @ stands for Linux's abstract namespace.
        address = "\0" + self._address[1:] if self._address[0] == "@" else self._address
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(news.encode(), address)
