"""One store for every drawn picture, bounded in bytes so that months of play stay flat."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

from game.ui.kit.geometry import Size

P = ParamSpec("P")

_OVERHEAD = 600  # Of a surface and its key, so that tiny pictures count too.
_LEAST_SCREEN = 1600 * 900 * 4  # Bytes. Smaller screens get this one's budgets.
_RECENT_FRAMES = 4  # More than one, as thumbnails and the kiosk draw frames within frames.
_SMALL_SHARE = 1 / 100  # Of a screen: a picture up to this size is small.


class _Pool:
    def __init__(self, screenfuls: float) -> None:
        self.screenfuls = screenfuls
        self.kept: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()  # With last use.
        self.bytes = 0


class _Pictures:
    """Small pictures have a pool of their own, so that a few large ones cannot flush them all."""

    def __init__(self) -> None:
        self.small, self.large = _Pool(0.7), _Pool(2.7)
        self.screen = _LEAST_SCREEN
        self.frame = 0

    def keep(self, key: Hashable, picture: Surface) -> None:
        pool = self.small if _weight(picture) < self.screen * _SMALL_SHARE else self.large
        pool.kept[key] = picture, self.frame
        pool.bytes += _weight(picture)
        while pool.bytes > self.screen * pool.screenfuls:
            # What is on screen stays even over budget, or it would be redrawn every frame.
            if next(iter(pool.kept.values()))[1] > self.frame - _RECENT_FRAMES:
                break
            pool.bytes -= _weight(pool.kept.popitem(last=False)[1][0])


def _weight(picture: Surface) -> int:
    return picture.width * picture.height * 4 + _OVERHEAD


_pictures = _Pictures()


def fit_cache_to(screen: Size) -> None:
    _pictures.screen = max(_LEAST_SCREEN, screen[0] * screen[1] * 4)


def begin_frame() -> None:
    _pictures.frame += 1


def cached(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what a painter returns. Callers must not draw on the result."""
    pools = _pictures.small.kept, _pictures.large.kept

    @wraps(paint)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (paint, args, *kwargs.items())
        for kept in pools:
            if found := kept.pop(key, None):
                kept[key] = found[0], _pictures.frame
                return found[0]
        picture = paint(*args, **kwargs)
        _pictures.keep(key, picture)
        return picture

    return remembered
