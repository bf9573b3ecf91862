"""One store for every painted picture, bounded in bytes so that months of play stay flat."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, Literal, Protocol, TypeVar
from weakref import WeakValueDictionary

from game.ui.kit.geometry import Size
from game.ui.kit.pictures import Drawing, Picture

Kind = Literal["small", "large", "slow", "turned"]
_SCREENFULS: dict[Kind, float] = {"small": 0.4, "large": 0.6, "slow": 2.0, "turned": 0.2}
_OVERHEAD = 600  # Of a surface and its key, so that tiny pictures count too.
_LEAST_SCREEN = 1600 * 900 * 4  # Bytes. Smaller screens get this one's budgets.
_RECENT_FRAMES = 2
_SMALL_SHARE = 1 / 100  # Of a screen: a picture up to this size is small.


class Pixels(Protocol):
    @property
    def size(self) -> Size: ...


P = TypeVar("P", bound=Pixels)


class _Kept(Generic[P]):
    __slots__ = "key", "pixels", "pool", "used"

    def __init__(self, key: Hashable, pixels: P, pool: "_Pool[P]", used: int) -> None:
        self.key, self.pixels, self.pool, self.used = key, pixels, pool, used


class _Pool(Generic[P]):
    def __init__(self, screenfuls: float) -> None:
        self.screenfuls = screenfuls
        self.by_age: OrderedDict[_Kept[P], None] = OrderedDict()
        self.bytes = 0


class Cache(Generic[P]):
    """Each kind of picture has a pool of its own, so that one kind cannot flush another."""

    def __init__(self) -> None:
        self._pools = {kind: _Pool[P](screenfuls) for kind, screenfuls in _SCREENFULS.items()}
        self._kept: dict[Hashable, _Kept[P]] = {}  # A key is slow to hash, so there is one index.
        # What stays on screen is not asked for, and so is dropped in time, though it still exists.
        self._dropped: WeakValueDictionary[Hashable, P] = WeakValueDictionary()
        self._screen = _LEAST_SCREEN
        self._frame = 0

    def begin_frame(self, screen: Size) -> None:
        self._screen = max(_LEAST_SCREEN, screen[0] * screen[1] * 4)
        self._frame += 1

    def get(self, key: Hashable) -> P | None:
        kept = self._kept.get(key)
        if kept is None:
            return self._dropped.get(key)
        if kept.used != self._frame:
            kept.used = self._frame
            kept.pool.by_age.move_to_end(kept)
        return kept.pixels

    def keep(self, key: Hashable, pixels: P, kind: Kind | None = None) -> P:
        small = _weight(pixels) < self._screen * _SMALL_SHARE
        pool = self._pools[kind or ("small" if small else "large")]
        kept = self._kept.setdefault(key, new := _Kept(key, pixels, pool, self._frame))
        if kept is new:
            pool.by_age[kept] = None
            pool.bytes += _weight(pixels)
            self._trim(pool)
        return kept.pixels

    def _trim(self, pool: _Pool[P]) -> None:
        while pool.bytes > self._screen * pool.screenfuls:
            oldest = next(iter(pool.by_age))
            # What is on screen stays even over budget, or it would be redrawn every frame.
            if oldest.used > self._frame - _RECENT_FRAMES:
                break
            del pool.by_age[oldest], self._kept[oldest.key]
            pool.bytes -= _weight(oldest.pixels)
            self._dropped[oldest.key] = oldest.pixels


def kind_of(picture: Picture) -> Kind | None:
    """With none, it goes by its size."""
    return "slow" if isinstance(picture, Drawing) and picture.slow else None


def _weight(surface: Pixels) -> int:
    return surface.size[0] * surface.size[1] * 4 + _OVERHEAD
