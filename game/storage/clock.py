"""Stored times as a player reads them."""

import datetime
from collections.abc import Callable

Clock = Callable[[], float]  # Seconds since 1970, as from `time.time`.


def local_time(seconds: float) -> datetime.datetime:
    """The local time, even from a clock that has jumped outside the calendar."""
    try:
        return datetime.datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):
        return datetime.datetime(1970, 1, 1)
