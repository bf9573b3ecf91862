"""Adds up data folders and exports, so that each hour of each cabinet counts once."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, count
from pathlib import Path
from typing import NamedTuple

from game.core.errors import quoted
from game.storage.data_folder import DATABASE_NAME
from game.storage.kiosk.cabinet import is_default, name_in
from game.storage.kiosk.usage_csv import CSV_LIMIT, EXPORT_PREFIX, parse_usage
from game.storage.text import FileError, naming, printable, read_text
from game.storage.usage import Hours, read_usage


class _Named(IntEnum):
    """When two sources prove to be one cabinet, it takes the name that is earlier here."""

    BY_ITS_OPERATOR = 0
    BY_DEFAULT = 1
    AFTER_ITS_FILE = 2


@dataclass(eq=False)
class _Cabinet:
    name: str
    named: _Named
    hours: Hours

    def __post_init__(self) -> None:
        self.last = max(self.hours)

    def absorb(self, other: "_Cabinet") -> None:
        for hour, use in other.hours.items():
            self.hours[hour] = use.at_least(self.hours.get(hour, use))
        self.last = max(self.last, other.last)

    def agrees_with(self, other: "_Cabinet") -> bool | None:
        """Compare the finished hours that both hold. With none, the answer is None."""
        unfinished, verdict = min(self.last, other.last), None
        for hour, use in self.hours.items():
            if hour < unfinished and hour in other.hours:
                if use != other.hours[hour]:
                    return False
                verdict = True
        return verdict

    def _is_first_hour_of(self, other: "_Cabinet") -> bool:
        """An export made on trying a new cabinet has no finished hour to be known by."""
        if len(self.hours) > 1 or self.last != min(other.hours):
            return False
        mine, theirs = self.hours[self.last], other.hours[self.last]
        return theirs == (theirs.at_least(mine) if len(other.hours) > 1 else mine)

    def is_also(self, other: "_Cabinet") -> bool:
        if other.named is not _Named.AFTER_ITS_FILE:
            # Passers-by leave the same figures at any cabinet, so only play tells two apart.
            played = any(use.games and hour in other.hours for hour, use in self.hours.items())
            return self.named < other.named and played and bool(self.agrees_with(other))
        tried = self._is_first_hour_of(other) or other._is_first_hour_of(self)
        return tried or bool(self.agrees_with(other))


class Gathered(NamedTuple):
    cabinets: dict[str, Hours]  # These are in order of name.
    doubts: list[str]


def _read(source: Path) -> Iterator[tuple[str, Path, Hours]]:
    """Yield each cabinet's name, which may be empty, with where it was found and its hours."""
    if source.name == DATABASE_NAME:
        source = source.parent
    if not os.path.isdir(source):  # noqa: PTH112  Unlike Path's, it never raises an error.
        with naming(source):
            for name, hours in parse_usage(read_text(source, CSV_LIMIT), source.name).items():
                yield name, source.with_suffix(""), hours
    elif os.path.exists(source / DATABASE_NAME):  # noqa: PTH110
        yield name_in(source), source.resolve(), read_usage(source)
    elif exports := sorted(source.glob(f"{EXPORT_PREFIX}*.csv")):
        for export in exports:
            yield from _read(export)
    else:
        raise FileError(f"{printable(source)}: it holds no {DATABASE_NAME} and no exports")


def _by_name(sources: Iterable[Path], doubts: list[str]) -> list[_Cabinet]:
    named: dict[str, _Cabinet] = {}
    nameless: list[_Cabinet] = []
    for name, path, hours in (found for source in sources for found in _read(source) if found[2]):
        if not name:
            nameless.append(_Cabinet(printable(path.name), _Named.AFTER_ITS_FILE, hours))
            continue
        how = _Named.BY_DEFAULT if is_default(name) else _Named.BY_ITS_OPERATOR
        cabinet = _Cabinet(name, how, hours)
        if (known := named.setdefault(name, cabinet)) is not cabinet:
            if known.agrees_with(cabinet) is False:
                doubts.append(
                    f"the sources for {quoted(name)} differ, and the larger figures are used: "
                    "if they are two cabinets, give each its own name"
                )
            known.absorb(cabinet)
    return [*sorted(named.values(), key=lambda each: each.named), *nameless]


def read_sources(sources: Iterable[Path]) -> Gathered:
    """A source is a data folder, an export, or a folder of exports. Raises FileError."""
    doubts: list[str] = []
    cabinets: list[_Cabinet] = []
    for cabinet in _by_name(sources, doubts):
        first, *others = [*(known for known in cabinets if known.is_also(cabinet)), cabinet]
        cabinets.append(cabinet)
        # One export can join two others that are too far apart to share an hour.
        for other in others:
            if other is cabinet or other.named is _Named.AFTER_ITS_FILE:
                first.absorb(other)
                cabinets.remove(other)
    doubts += [
        f"{quoted(one.name)} and {quoted(other.name)} have the same figures, and both are counted: "
        "if one cabinet was renamed, leave out its older exports"
        for one, other in combinations(cabinets, 2)
        if one.agrees_with(other)
    ]
    found: dict[str, Hours] = {}
    for cabinet in cabinets:
        names = (cabinet.name + f" ({number})" * (number > 1) for number in count(1))
        found[next(name for name in names if name not in found)] = cabinet.hours
    return Gathered(dict(sorted(found.items())), [*dict.fromkeys(doubts)])
