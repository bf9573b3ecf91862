"""Choosing whose records to look at: a game, a set of rules and a difficulty."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from game.core.errors import RulesError
from game.core.options import Number
from game.core.rules import AnyRules
from game.rules import GAMES
from game.ui.app import App
from game.ui.frame import Frame
from game.ui.geometry import TOUCH, Box
from game.ui.input.targets import Action
from game.ui.tables.guide import guide_for
from game.ui.widgets.buttons import Button
from game.ui.widgets.controls import segmented

T = TypeVar("T")
Family = tuple[object, ...]


def family(rules: AnyRules) -> Family:
    """What a set of rules has in common with itself at every other difficulty."""
    fixed = (value for name, value in rules.options.items() if name != rules.difficulty)
    return rules.game, rules.preset, *fixed


def families(candidates: Iterable[AnyRules], game: str) -> dict[Family, AnyRules]:
    """The first of each family of one game."""
    found: dict[Family, AnyRules] = {}
    for rules in candidates:
        if rules.game == game:
            found.setdefault(family(rules), rules)
    return found


def names(known: Mapping[Family, AnyRules]) -> dict[Family, str]:
    """Unnamed house rules all go by one name, so those after the first are numbered."""
    seen: Counter[str] = Counter()
    labels = {}
    for key, rules in known.items():
        seen[rules.name] += 1
        labels[key] = rules.name + f" {seen[rules.name]}" * (seen[rules.name] > 1)
    return labels


def difficulty(rules: AnyRules) -> int:
    value: int = getattr(rules, rules.difficulty)
    return value


def at_each_difficulty(rules: AnyRules) -> dict[int, AnyRules]:
    """The difficulties at which these rules can be played."""
    kind = next(kind for kind in rules.option_kinds if kind.name == rules.difficulty)
    assert isinstance(kind, Number)
    playable = {}
    for value in range(kind.low, kind.high + 1):
        with suppress(RulesError):
            playable[value] = rules.changed(**{kind.name: value})
    return playable


def game_tabs(frame: Frame, box: Box, app: App, game: str, choose: Callable[[str], object]) -> None:
    titles = {each: GAMES[each].title for each in app.venue.games}
    segmented(frame, box, "game", titles, game, choose, guide_for(game).colour)


def help_tabs(frame: Frame, box: Box, assisted: bool, choose: Callable[[bool], object]) -> None:
    segmented(frame, box, "show", {False: "Clean", True: "Assisted"}, assisted, choose)


def pager(
    frame: Frame,
    box: Box,
    name: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """One of a ring of choices, between arrows."""
    values = list(labels)
    others = (values[(values.index(chosen) + way) % len(values)] for way in (-1, 1))
    earlier, later = (partial(choose, other) if other != chosen else None for other in others)
    frame.panel(box)
    frame.text(labels[chosen], arrows(frame, box, name, earlier, later), 20)


def arrows(frame: Frame, box: Box, name: str, earlier: Action | None, later: Action | None) -> Box:
    """A button at each end of a box. Returns the room between them."""
    left, rest = box.cut_left(TOUCH, 4)
    right, middle = rest.cut_right(TOUCH, 4)
    Button("", earlier, "back", name=f"previous {name}").draw(frame, left)
    Button("", later, "forward", name=f"next {name}").draw(frame, right)
    return middle
