"""Jobs for the worker's tests. They live in a module of their own so its process can find them."""

import os
import time
from itertools import count

from game.core.errors import RulesError


def count_to(last):
    yield from range(1, last + 1)


def forever():
    for number in count():
        time.sleep(0.001)
        yield number


def refuse():
    raise RulesError("these rules will not do")


def unsendable():
    return lambda: None


def touch(path):
    path.touch()
    return path.name


def die():
    os._exit(3)


def die_once(marker):
    if not marker.exists():
        marker.touch()
        die()
    return "second time lucky"


def hang(marker=None):
    if marker:
        marker.touch()
    time.sleep(600)
