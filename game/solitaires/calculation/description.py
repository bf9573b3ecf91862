"""Calculation, as the catalogue knows it."""

from typing import TYPE_CHECKING

from game.core.command import Listing
from game.core.games import AtAKiosk, Daily
from game.solitaires.calculation.rules import Calculation, CalculationView
from game.solitaires.solitaire import Solitaire, Variant
from game.ui.boards.screens import Screens

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.storage.store import Store
    from game.story.teller import Teller
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.scenes.additions import Additions
    from game.ui.scenes.table.companion import Companion


def _guide() -> "Guide[CalculationView]":
    from game.solitaires.calculation.table.guide import GUIDE

    return GUIDE


def _board() -> "type[Board[CalculationView]]":
    from game.solitaires.calculation.table.board import CalculationBoard

    return CalculationBoard


def _teller() -> "type[Teller[CalculationView]]":
    from game.solitaires.calculation.story import CalculationTeller

    return CalculationTeller


def _engine() -> "Engine[CalculationView]":
    """Its words come with it, so that `note_on` knows its slips."""
    from game.solitaires.calculation.engine.engine import CalculationEngine
    from game.solitaires.calculation.words import method  # noqa: F401

    return CalculationEngine()


def _companion() -> "type[Companion[CalculationView]]":
    from game.solitaires.calculation.table.companion import CalculationCompanion

    return CalculationCompanion


def _additions() -> "Additions":
    from game.solitaires.calculation.additions import ADDITIONS

    return ADDITIONS


def _figures(store: "Store") -> dict[str, object]:
    from game.solitaires.calculation.puzzles.rating import standing

    return {"puzzle_rating": standing(store).rating}


_PUZZLES = Listing("game.solitaires.calculation.puzzles.command", "list the Calculation puzzles")

CALCULATION = Solitaire(
    [Variant(Calculation, Screens(_guide, _board), _engine, _companion, _teller)],
    dailies=[Daily(Calculation.build())],
    additions=_additions,
    commands={"puzzles": _PUZZLES},
    figures=_figures,
    kiosk=AtAKiosk(sizes={"ranks": 7}),
)
