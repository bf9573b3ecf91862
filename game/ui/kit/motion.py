"""Easing. Motion is a function of time, so it looks the same at any frame rate."""

import math

LONG_AGO = -math.inf


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Run a little past the end and settle back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return 4 * t * (1 - t)


def shake(t: float) -> float:
    return math.sin(t * math.tau * 3) * (1 - t)
