"""One store for every drawn picture, bounded in bytes so that months of play stay flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from game.ui.geometry import Size

P = ParamSpec("P")

_SCREENFULS = 3.5
_LEAST_BYTES = 20 * 2**20
_OVERHEAD = 600  # Of a surface and its key, so that tiny pictures count too.


class _Pictures:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.budget = _LEAST_BYTES

    def keep(self, key: Hashable, picture: Surface) -> None:
        self.kept[key] = picture
        self.bytes += _weight(picture)
        while self.bytes > self.budget:
            self.bytes -= _weight(self.kept.popitem(last=False)[1])


def _weight(picture: Surface) -> int:
    return picture.width * picture.height * 4 + _OVERHEAD


_pictures = _Pictures()


def fit_cache_to(screen: Size) -> None:
    _pictures.budget = max(_LEAST_BYTES, int(screen[0] * screen[1] * 4 * _SCREENFULS))


def cached(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a painter returns. Callers must not draw on the result."""
    kept = _pictures.kept

    @wraps(paint)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (paint, args, *kwargs.items())
        picture = kept.get(key)
        if picture is None:
            picture = paint(*args, **kwargs)
            _pictures.keep(key, picture)
        else:
            kept.move_to_end(key)
        return picture

    return remembered
