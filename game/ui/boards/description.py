"""What makes a solitaire: its rules, its screens and, if it has one, its engine."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic

from game.core.rules import Rules, V

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.boards.set_up_part import SetUpPart


@dataclass(frozen=True)
class Game(Generic[V]):
    """All but the rules are loaded when wanted, so commands and the menu start quickly."""

    rules: type[Rules[V]]
    guide: Callable[[], "Guide[V]"]
    board: Callable[[], "type[Board[V]]"]
    engine: Callable[[], "Engine[V]"] | None = None
    set_up: Callable[[], "type[SetUpPart]"] | None = None
