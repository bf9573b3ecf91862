"""A complete small solitaire, as an example. It has no engine."""

from game.core.games import Daily
from game.solitaires.solitaire import Solitaire, Variant
from game.ui.boards.screens import Screens
from tests.third_game.board import GuessBoard
from tests.third_game.guide import GUIDE
from tests.third_game.rules import Guess

GUESS = Solitaire(
    [Variant(Guess, Screens(lambda: GUIDE, lambda: GuessBoard))], [Daily(Guess.build())]
)
