"""The engine that a command asks."""

from game.core.rules import Rules, V
from game.engine.base import Engine
from game.ui.boards import games


def require_engine(rules: Rules[V]) -> Engine[V]:
    return games.require_engine(rules).for_rules(rules)
