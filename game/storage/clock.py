"""Stored times as a player reads them."""

import datetime


def local_time(seconds: float) -> datetime.datetime:
    """The local time, even from a clock that has jumped outside the calendar."""
    try:
        return datetime.datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):
        return datetime.datetime(1970, 1, 1)
