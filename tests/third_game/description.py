"""A complete small solitaire, as an example. It has no engine."""

from game.ui.boards.description import Game
from tests.third_game.board import GuessBoard
from tests.third_game.guide import GUIDE
from tests.third_game.rules import Guess

GUESS = Game(Guess, lambda: GUIDE, lambda: GuessBoard)
