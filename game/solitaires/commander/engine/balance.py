"""The Balance Lab's search for nearby rules with a chosen win rate."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from math import log2

from game.core.errors import RulesError
from game.core.options import Choice, Number, OptionValue, Switch
from game.solitaires.commander.engine.results import Balance, MarchTally
from game.solitaires.commander.engine.survey import more_games
from game.solitaires.commander.rules import GROUPS, Commander

TOLERANCE = 0.01  # A win rate may be this far from the target.
_CERTAINTY = 0.005  # A rate is known once its interval reaches no further than this.
_CHANGE_COST = 0.004  # In choosing where to look next, one change weighs as much as this miss.
_TURNS, _TIDYING_TURNS = 600, 120  # The second limit applies once the target is first hit.
_FIXED = ("level", "siege")  # These make it another game, not a better balanced one.


def balance(rules: Commander, target: float) -> Generator[Balance, None, Balance]:
    """Search for a win rate from 0 to 1, at the rules' own level, with the fewest changes."""
    if not 0 <= target <= 1:
        raise RulesError(f"the target win rate must be from 0 to 1, not {target}")
    search = _Search(rules, target)
    turn, last_turn = 0, _TURNS
    while turn < last_turn and (trial := search.next_trial()):
        search.play(trial)
        turn += 1
        best = search.best(turn / (last_turn + 1))
        yield best
        if best.on_target:
            last_turn = min(last_turn, turn + _TIDYING_TURNS)
    # A rate that was picked for being the nearest flatters itself until it is measured well.
    while not _is_known((best := search.best(1.0)).tally):
        search.play(best.rules)
        yield search.best(turn / (turn + 1))
    yield best
    return best


class _Search:
    """Try every small change to the most promising rules, and then move to the next best."""

    def __init__(self, start: Commander, target: float) -> None:
        self._start, self._target = start, target
        self._tallies: dict[Commander, MarchTally] = {}
        self._changes = {start: 0.0}
        self._untried = [start]
        self._explored: set[Commander] = set()
        self._hit: Commander | None = None

    def play(self, rules: Commander) -> None:
        self._tallies[rules] = more_games(rules, self._tallies.get(rules, MarchTally()))
        if _is_known(self._tallies[rules]) and self._miss(rules) <= TOLERANCE:
            self._hit = rules

    def best(self, progress: float) -> Balance:
        rules = self._hit or min(self._tallies, key=self._miss)
        return Balance(rules, self._tallies[rules], self._hit is not None, progress)

    def next_trial(self) -> Commander | None:
        while True:
            self._untried = list(filter(self._would_improve, self._untried))
            if self._untried:
                return self._untried.pop(0)
            if hopeful := list(filter(self._might_hit, self._tallies)):
                return min(hopeful, key=lambda rules: (self._changes[rules], self._miss(rules)))
            frontier = [rules for rules in self._tallies if rules not in self._explored]
            if not frontier or (self._hit and self._changes[self._hit] <= 1):
                return None
            self._explore(min(frontier, key=self._promise))

    def _explore(self, centre: Commander) -> None:
        self._explored.add(centre)
        for rules in _neighbours(centre):
            if rules not in self._changes:
                self._changes[rules] = distance(self._start, rules)
                self._untried.append(rules)

    def _miss(self, rules: Commander) -> float:
        return abs(self._tallies[rules].win_rate - self._target)

    def _promise(self, rules: Commander) -> float:
        return self._miss(rules) + _CHANGE_COST * self._changes[rules]

    def _would_improve(self, rules: Commander) -> bool:
        return self._hit is None or self._changes[rules] < self._changes[self._hit]

    def _might_hit(self, rules: Commander) -> bool:
        tally = self._tallies[rules]
        near = self._miss(rules) <= TOLERANCE + _reach(tally) / 2
        return near and not _is_known(tally) and self._would_improve(rules)


def _reach(tally: MarchTally) -> float:
    low, high = tally.interval
    return (high - low) / 2


def _is_known(tally: MarchTally) -> bool:
    return _reach(tally) <= _CERTAINTY


def distance(first: Commander, second: Commander) -> float:
    """Count one for each setting that differs, and one more each time a number's gap doubles."""
    return sum(
        1 + (log2(abs(one - other)) if isinstance(one, int) and isinstance(other, int) else 0)
        for one, other in zip(_settings(first), _settings(second), strict=True)
        if one != other
    )


def _settings(rules: Commander) -> list[OptionValue]:
    return [*(value for name, value in rules.options.items() if name != "groups"), *rules.groups]


def _neighbours(rules: Commander) -> Iterator[Commander]:
    for options in _changes(rules):
        # The change may be out of range, or need too few or too many cards.
        with suppress(RulesError):
            yield rules.changed(**options)


def _changes(rules: Commander) -> Iterator[Mapping[str, object]]:
    for kind in rules.option_kinds:
        value = getattr(rules, kind.name)
        if kind.name in _FIXED:
            continue
        if isinstance(kind, Switch):
            yield {kind.name: not value}
        elif isinstance(kind, Choice):
            yield from ({kind.name: choice} for choice in kind.choices)
        elif isinstance(kind, Number):
            steps = (value - 1, value + 1, value - 2, value + 2, value // 2, value * 2)
            yield from ({kind.name: number} for number in steps)
    for step in (-1, 1):
        moved = [max(offset + step, 1 - rules.level) for offset in rules.groups]
        yield {"groups": moved}
        for n in range(GROUPS):
            yield {"groups": [*rules.groups[:n], moved[n], *rules.groups[n + 1 :]]}
    # Where every game is lost no small step shows the way out, so try the preset's settings too.
    preset = rules.build(rules.preset).options
    plain = {name: preset[name] for name in preset if name not in _FIXED}
    yield from ({name: value} for name, value in plain.items())
    yield plain
