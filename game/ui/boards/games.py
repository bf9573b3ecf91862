"""The one list of games, in the menu's order."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from game.core.errors import RulesError
from game.core.rules import Rules, V, View
from game.core.session import Step
from game.engine.base import Engine
from game.engine.campaign.engine import CampaignEngine
from game.rules import GAMES
from game.ui.boards.calculation.description import CALCULATION
from game.ui.boards.commander.description import COMMANDER
from game.ui.boards.description import Game

if TYPE_CHECKING:
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.boards.set_up_part import SetUpPart

_games: dict[str, Game[View]] = {}


def add(game: Game[V]) -> None:
    """Also names its rules to the layers beneath, which read them from files."""
    _games[game.rules.game] = cast(Game[View], game)
    GAMES[game.rules.game] = game.rules


add(CALCULATION)
add(COMMANDER)


def _game_of(rules: Rules[V]) -> Game[V]:
    return cast(Game[V], _games[rules.game])


def guide_for(game: str) -> "Guide[View]":
    return _games[game].guide()


def set_up_part(game: str) -> "type[SetUpPart] | None":
    load = _games[game].set_up
    return load() if load else None


def board_for(
    rules: Rules[V],
    step: Step[V],
    clock: Callable[[], float],
    sound: Callable[[str], object] = lambda name: None,
) -> "Board[V]":
    return _game_of(rules).board()(rules, step, clock, sound)


def engine_of(rules: Rules[V]) -> Engine[V] | None:
    return (
        cast(Engine[V], CampaignEngine()) if rules.preset == "campaign" else _game_of(rules).engine
    )


def require_engine(rules: Rules[V]) -> Engine[V]:
    if engine := engine_of(rules):
        return engine
    raise RulesError(f"{rules.game} has no engine")
