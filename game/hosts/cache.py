"""One store for every painted picture, bounded in bytes so that months of play stay flat."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, Protocol, TypeVar

from game.ui.kit.geometry import Size

_OVERHEAD = 600  # Of a surface and its key, so that tiny pictures count too.
_LEAST_SCREEN = 1600 * 900 * 4  # Bytes. Smaller screens get this one's budgets.
_RECENT_FRAMES = 2
_SMALL_SHARE = 1 / 100  # Of a screen: a picture up to this size is small.


class Pixels(Protocol):
    @property
    def size(self) -> Size: ...


P = TypeVar("P", bound=Pixels)


class _Pool(Generic[P]):
    def __init__(self, screenfuls: float) -> None:
        self.screenfuls = screenfuls
        self.kept: OrderedDict[Hashable, tuple[P, int]] = OrderedDict()  # With last use.
        self.bytes = 0


class Cache(Generic[P]):
    """Small pictures and slow ones have pools of their own, which large ones cannot flush."""

    def __init__(self) -> None:
        self._small, self._large, self._slow = _Pool[P](0.7), _Pool[P](2.7), _Pool[P](1.0)
        self._pools = self._small, self._large, self._slow
        self._screen = _LEAST_SCREEN
        self._frame = 0

    def begin_frame(self, screen: Size) -> None:
        self._screen = max(_LEAST_SCREEN, screen[0] * screen[1] * 4)
        self._frame += 1

    def get(self, key: Hashable) -> P | None:
        for pool in self._pools:
            if found := pool.kept.pop(key, None):
                pool.kept[key] = found[0], self._frame
                return found[0]
        return None

    def keep(self, key: Hashable, surface: P, slow: bool = False) -> P:
        small = _weight(surface) < self._screen * _SMALL_SHARE
        pool = self._slow if slow else self._small if small else self._large
        pool.kept[key] = surface, self._frame
        pool.bytes += _weight(surface)
        while pool.bytes > self._screen * pool.screenfuls:
            # What is on screen stays even over budget, or it would be redrawn every frame.
            if next(iter(pool.kept.values()))[1] > self._frame - _RECENT_FRAMES:
                break
            pool.bytes -= _weight(pool.kept.popitem(last=False)[1][0])
        return surface


def _weight(surface: Pixels) -> int:
    return surface.size[0] * surface.size[1] * 4 + _OVERHEAD
