"""Which engine plays which game. It is for callers: the engine's own code is handed an engine."""

from typing import cast

from game.core.errors import RulesError
from game.core.rules import Rules, V
from game.engine.base import Engine
from game.engine.calculation.engine import CalculationEngine
from game.engine.commander.engine import CommanderEngine
from game.rules.calculation import Calculation
from game.rules.commander import Commander

_ENGINES = {Calculation.game: CalculationEngine(), Commander.game: CommanderEngine()}


def engine_of(rules: Rules[V]) -> Engine[V] | None:
    return cast(Engine[V] | None, _ENGINES.get(rules.game))


def require_engine(rules: Rules[V]) -> Engine[V]:
    if engine := engine_of(rules):
        return engine
    raise RulesError(f"{rules.game} has no engine")
