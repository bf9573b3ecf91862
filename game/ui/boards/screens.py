"""The screens that each kind of rules brings: its guide and its board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from game.core.games import GAMES
from game.core.rules import AnyRules, Rules, V, View
from game.core.session import Step

if TYPE_CHECKING:
    from game.course.stage import Stage
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide


@dataclass(frozen=True)
class Screens(Generic[V]):
    """Each is imported when it is first wanted, so that commands and the menu start quickly."""

    guide: Callable[[], "Guide[V]"]
    board: Callable[[], "type[Board[V]]"]


SCREENS: dict[type[AnyRules], Screens[Any]] = {}  # The catalogue fills it.


def guide_for(game: str) -> "Guide[View]":
    return SCREENS[GAMES[game].rules].guide()


def guide_of(rules: AnyRules) -> "Guide[View]":
    """The guide to these very rules: a variant has its own."""
    return SCREENS[type(rules)].guide()


def book_of(rules: AnyRules) -> str:
    """The name of the help for these rules: their game's, or a variant's own."""
    return rules.game if type(rules) is GAMES[rules.game].rules else rules.preset


def stages_of(games: Iterable[str]) -> "list[Stage]":
    return [stage for game in games for stage in guide_for(game).stages]


def board_for(
    rules: Rules[V],
    step: Step[V],
    clock: Callable[[], float],
    sound: Callable[[str], object] = lambda name: None,
) -> "Board[V]":
    return SCREENS[type(rules)].board()(rules, step, clock, sound)
