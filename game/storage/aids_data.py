"""Aids in a replay file. They stand beside `moves`, under a key that release 1 ignores."""

from collections import defaultdict
from collections.abc import Sequence

from game.core.record import LONGEST_MS, Aid, Entry


def aids_to_data(log: Sequence[Entry]) -> list[dict[str, object]]:
    aids: list[dict[str, object]] = []
    after = 0
    for entry in log:
        after += entry.is_action
        if not entry.is_action and entry.move is not Aid.OTHER:  # "assisted" says as much.
            timed = {} if entry.ms is None else {"ms": entry.ms}
            aids.append({"aid": entry.move, "after": after, **timed})
    return aids


def with_aids(actions: Sequence[Entry], data: object) -> tuple[Entry, ...]:
    """Put each aid back in its place. Release 1 took anything here, so nothing is refused."""
    aids: dict[int, list[Entry]] = defaultdict(list)
    for item in data[: len(Aid)] if isinstance(data, list) else ():
        match item:
            case {"aid": str(name), "after": int(after)} if name in list(Aid) and after >= 0:
                ms = item.get("ms")
                timed = isinstance(ms, int) and 0 <= ms <= LONGEST_MS
                aids[min(after, len(actions))].append(Entry(Aid(name), ms if timed else None))
    log = list(actions)
    for place in sorted(aids, reverse=True):
        log[place:place] = aids[place]
    return tuple(log)
