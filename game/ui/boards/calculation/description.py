"""Calculation, as the list of games knows it."""

from typing import TYPE_CHECKING

from game.rules.calculation import Calculation, CalculationView
from game.ui.boards.description import Game

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.boards.set_up_part import SetUpPart


def _guide() -> "Guide[CalculationView]":
    from game.ui.boards.calculation.guide import GUIDE

    return GUIDE


def _board() -> "type[Board[CalculationView]]":
    from game.ui.boards.calculation.board import CalculationBoard

    return CalculationBoard


def _set_up() -> "type[SetUpPart]":
    from game.ui.boards.calculation.set_up import Steps

    return Steps


def _engine() -> "Engine[CalculationView]":
    from game.engine.calculation.engine import CalculationEngine

    return CalculationEngine()


CALCULATION = Game(Calculation, _guide, _board, _engine, _set_up)
