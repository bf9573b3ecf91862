"""Commander, as the list of games knows it."""

from typing import TYPE_CHECKING

from game.rules.commander import Commander, CommanderView
from game.ui.boards.description import Game

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide


def _guide() -> "Guide[CommanderView]":
    from game.ui.boards.commander.guide import GUIDE

    return GUIDE


def _board() -> "type[Board[CommanderView]]":
    from game.ui.boards.commander.board import CommanderBoard

    return CommanderBoard


def _engine() -> "Engine[CommanderView]":
    from game.engine.commander.engine import CommanderEngine

    return CommanderEngine()


COMMANDER = Game(Commander, _guide, _board, _engine)
