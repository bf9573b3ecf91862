"""The solitaires, and the registry that every other layer finds them in."""

from game.core.errors import RulesError, unknown
from game.core.rules import AnyRules
from game.core.text import phrase
from game.rules.calculation import Calculation
from game.rules.commander import Commander

_REGISTRY: tuple[type[AnyRules], ...] = (Calculation, Commander)
GAMES = {rules.game: rules for rules in _REGISTRY}


def find_game(name: str) -> type[AnyRules]:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise RulesError(unknown(phrase("unknown game {name}"), name, GAMES)) from None
