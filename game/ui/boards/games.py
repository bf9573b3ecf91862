"""The one list of games, in the menu's order."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, cast

from game.core.errors import RulesError
from game.core.rules import AnyRules, Rules, V, View
from game.core.session import Step
from game.rules import GAMES
from game.ui.boards.calculation.description import CALCULATION
from game.ui.boards.campaign.description import CAMPAIGN
from game.ui.boards.commander.description import COMMANDER
from game.ui.boards.description import Game

if TYPE_CHECKING:
    from game.course.stage import Stage
    from game.engine.base import Engine
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.boards.set_up_part import SetUpPart

_games: dict[type[AnyRules], Game[View]] = {}


def add(game: Game[V]) -> None:
    """Also names its rules to the layers beneath, which read them from files.

    A variant shares its game's name, and is added after it.
    """
    _games[game.rules] = cast(Game[View], game)
    GAMES.setdefault(game.rules.game, game.rules)


add(CALCULATION)
add(COMMANDER)
add(CAMPAIGN)


def _game_of(rules: Rules[V]) -> Game[V]:
    return cast(Game[V], _games[type(rules)])


def guide_for(game: str) -> "Guide[View]":
    return _games[GAMES[game]].guide()


def guide_of(rules: AnyRules) -> "Guide[View]":
    """The guide to these very rules: a variant has its own."""
    return _game_of(rules).guide()


def set_up_part(game: str) -> "type[SetUpPart] | None":
    """A variant may bring the part, for the whole of its game."""
    loaders = (each.set_up for kind, each in _games.items() if kind.game == game)
    return next((load() for load in loaders if load), None)


def book_of(rules: AnyRules) -> str:
    """The name of the help for these rules: their game's, or a variant's own."""
    return rules.game if type(rules) is GAMES[rules.game] else rules.preset


def stages_of(games: Iterable[str]) -> "list[Stage]":
    return [stage for game in games for stage in guide_for(game).stages]


def import_boards() -> None:
    for game in _games.values():
        game.board()
        if game.engine:
            game.engine()


def board_for(
    rules: Rules[V],
    step: Step[V],
    clock: Callable[[], float],
    sound: Callable[[str], object] = lambda name: None,
) -> "Board[V]":
    return _game_of(rules).board()(rules, step, clock, sound)


def engine_of(rules: Rules[V]) -> "Engine[V] | None":
    load = _game_of(rules).engine
    return load() if load else None


def require_engine(rules: Rules[V]) -> "Engine[V]":
    if engine := engine_of(rules):
        return engine
    raise RulesError(f"{rules.game} has no engine")
