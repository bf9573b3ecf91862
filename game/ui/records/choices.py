"""Choosing whose records to look at: a game, a set of rules and a difficulty."""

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
    left, rest = box.cut_left(TOUCH)
    right, middle = rest.cut_right(TOUCH)
    frame.panel(box)
    frame.text(labels[chosen], middle.inset(4, 0), 20)
    for way, cell, icon, word in ((-1, left, "back", "previous"), (1, right, "forward", "next")):
        other = values[(values.index(chosen) + way) % len(values)]
        action = partial(choose, other) if other != chosen else None
        Button("", action, icon, name=f"{word} {name}").draw(frame, cell)
