"""From the facts about one deck to its games. Every rule about tries and forks is here.

The `played` facts after a `begun` one form a tree, which branches if two windows or devices play on
from one position. Each path through it is a line, and each line that adds something is a game.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from game.core.record import standing
from game.core.rules import Status
from game.storage.journal.facts import GARBLED, Fact, Kind, content_id, paths
from game.storage.journal.game_facts import (
    Progress,
    Role,
    Setup,
    Signature,
    actions_of,
    moves_of,
    rules_text,
    stored_rule_set,
)


class Line:
    def __init__(self, path: Sequence[Fact], setup: Setup, steps: Sequence[Progress]) -> None:
        self.path, self.setup, self.steps = path, setup, steps
        self.head, self.now = path[-1], steps[-1]
        self.rules = rules_text(setup)
        self.rule_set = stored_rule_set(self.rules)
        played = zip(path[1:], steps, strict=True)
        self.plays = [pair for pair in played if pair[1].is_play] or [(self.head, self.now)]
        self.first, self.last = self.plays[0][0], self.plays[-1][0]  # The first that is its own.
        self.facts = list(path)  # With those of the lines that it has absorbed.
        self.absorbed: list[Line] = []
        self.spoiled = self.counts = self.favourite = False
        self.signatures: list[tuple[Fact, Signature]] = []

    @cached_property
    def log(self) -> str:
        return "".join(step.log for step in self.steps)

    @cached_property
    def actions(self) -> str:
        return actions_of(self.log)

    @cached_property
    def moves(self) -> str:
        return moves_of(self.log)

    @property
    def assisted(self) -> bool:
        return bool(self.now.assisted or self.spoiled)

    @property
    def waiting(self) -> bool:
        """Whether it can be continued."""
        return self.setup.role in (Role.OWN, Role.LESSON) and not self.now.ended

    @property
    def days(self) -> set[str]:
        """Those on which the player made a move."""
        played = (self.path[0], *(fact for fact, _ in self.plays))
        return set() if self.setup.role == Role.REPLAY else {fact.day for fact in played}

    def trace(self) -> dict[str, int]:
        """The body of the `seen` fact that it leaves if it is deleted."""
        at = 0 if self.setup.known else self.first.at
        return {"at": at, "length": len(self.actions), "digest": content_id(self.actions)}

    def absorb(self, other: "Line") -> None:
        self.facts += other.facts
        self.absorbed += [other, *other.absorbed]


def games_of(facts: Sequence[Fact]) -> list[Line]:
    """The games in a topic's standing facts, in the order in which they were begun."""
    lines = sorted(_lines(facts), key=lambda line: [fact[:2] for fact, _ in line.plays])
    if len(lines) > 1:
        repeated = _absorb_earlier_states(lines)
        repeated |= _absorb_replays([line for line in lines if line not in repeated])
        lines = [line for line in lines if line not in repeated]
    owners: dict[int | None, Line] = {}
    for line in lines:
        line.first = next((fact for fact, _ in line.plays if fact.id not in owners), line.head)
        for fact in line.facts:
            owners.setdefault(fact.id, line)
    lines.sort(key=lambda line: line.first[:2])
    sights = []
    for fact in facts:
        with suppress(*GARBLED):
            if fact.kind == Kind.STARRED:
                owners[fact.parent].favourite = bool(fact.data)
            elif fact.kind == Kind.SIGNED:
                owners[fact.parent].signatures.append((fact, Signature.of(fact)))
            elif fact.kind == Kind.SEEN and (at := _shown_at(fact, lines)):
                sights.append(at)
    _spoil(lines, min(sights, default=None))
    _count(lines)
    return lines


def _lines(facts: Sequence[Fact]) -> Iterable[Line]:
    """A line stops short of a fact that cannot be read."""
    readable, setups, steps = [], {}, {}
    for fact in facts:
        with suppress(*GARBLED):
            if fact.kind == Kind.BEGUN and fact.parent is None:
                setups[fact.id] = Setup.of(fact)
                readable.append(fact)
            elif fact.kind == Kind.PLAYED:
                steps[fact.id] = Progress.of(fact)
                readable.append(fact)
    for path in paths(readable):
        with suppress(*GARBLED):
            yield Line(path, setups[path[0].id], [steps[fact.id] for fact in path[1:]])


def _absorb_earlier_states(lines: Sequence[Line]) -> set[Line]:
    """A line whose actions and times begin another's is that game, unless it ended there."""
    groups, absorbed = defaultdict(list), set()
    for line in lines:
        if (setup := line.setup).role != Role.REPLAY:
            groups[line.rule_set, setup.role, setup.daily, setup.known].append(line)
    for group in groups.values():
        group.sort(key=lambda line: (line.actions, line.now.ended, len(line.log), line.head))
        for line, longer in pairwise(group):
            same = line.path[0] == longer.path[0] and line.actions == longer.actions
            if same or (not line.now.ended and longer.actions.startswith(line.actions)):
                longer.absorb(line)
                absorbed.add(line)
    return absorbed


def _absorb_replays(lines: Sequence[Line]) -> set[Line]:
    """A replay is left out if it shows one of the player's own games, or an earlier replay."""
    replays = [line for line in lines if line.setup.role == Role.REPLAY]
    own: dict[str, Line] = {}
    for line in reversed(lines) if replays else ():
        if line.setup.role == Role.OWN:
            own[f"{line.rule_set}\n{line.moves}"] = line
            if line.now.ended:  # The code of a long game holds only its final line of play.
                own[f"{line.rule_set}\n{_final_line(line.moves)}"] = line
    keys, absorbed = sorted(own), set()
    earlier: dict[str, Line] = {}
    for line in replays:
        key = f"{line.rule_set}\n{line.moves}"
        nearest = keys[min(bisect_left(keys, key), len(keys) - 1)] if keys else ""
        is_own = nearest == key or (nearest.startswith(key) and not line.now.ended)
        original = own[nearest] if is_own else earlier.setdefault(key, line)
        if original is not line:
            original.absorb(line)
            absorbed.add(line)
    return absorbed


def _final_line(moves: str) -> str:
    return "".join(f"{move}\n" for move in standing(moves.splitlines(), str))


def _shown_at(seen: Fact, lines: Sequence[Line]) -> int:
    """Zero if the time is unknown, or the fact is the trace of a game that is here after all."""
    data = seen.data
    at = int(data.get("at", seen.at))
    if at and "digest" in data:
        starts = (line.actions[: data["length"]] for line in lines)
        return 0 if data["digest"] in map(content_id, starts) else at
    return at


def _spoil(lines: Sequence[Line], shown_at: int | None) -> None:
    """A game is clean only if nothing else showed its cards before its last move."""
    first_sights = [line for line in lines if not line.setup.known][:2]
    for line in lines:
        if line.setup.role == Role.OWN:
            helped = [
                other.head.at
                for other in line.absorbed
                if other.now.assisted and other.setup.role == Role.OWN
            ]
            shown = [*helped, *filter(None, [shown_at])]
            rivals = [other.first.at for other in first_sights if other is not line]
            line.spoiled = bool(shown and line.waiting) or any(
                at <= line.last.at for at in shown + rivals
            )


def _count(lines: Sequence[Line]) -> None:
    """A game counts once it is over or given up, unless that deal had been won already."""
    won: set[str] = set()
    for line in lines:
        if line.setup.role in (Role.OWN, Role.VISIT):
            line.counts = not line.waiting and line.rule_set not in won
            if line.now.status == Status.WON:
                won.add(line.rule_set)
