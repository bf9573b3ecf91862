"""The rules of the solitaires, and the way to them from a name in a file or a command."""

from game.core.errors import RulesError, unknown
from game.core.rules import AnyRules
from game.core.text import phrase

GAMES: dict[str, type[AnyRules]] = {}  # Filled from the list in `game.ui.boards.games`.


def find_game(name: str) -> type[AnyRules]:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise RulesError(unknown(phrase("unknown game {name}"), name, GAMES)) from None
