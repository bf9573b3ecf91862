"""The puzzles that ship with the game: one decision each. Needs no numpy."""

import gzip
import json
import zlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path

from game.core.cards import Card, parse_card
from game.core.deals import Deal
from game.core.errors import LongOddsError
from game.core.record import Entry, Record
from game.core.session import Session
from game.resources import ASSETS
from game.solitaires.calculation.rules import DRAW, Calculation, CalculationView

PUZZLES = ASSETS / "puzzles.json.gz"


class PuzzlesError(LongOddsError):
    """The installation has lost or damaged its puzzles."""


class Theme(StrEnum):
    """The idea of an answer. Where several are true of it, the first counts."""

    UNCOVER = "uncover"  # A waste card goes before the drawn card is placed.
    HOLD_BACK = "hold-back"  # The card fits a foundation, but must not go there.
    NEW_JOB = "new-job"  # A waste card must give up the job that the method reads into it.
    PLAY = "play"  # The card goes to a foundation.
    EMPTY_PILE = "empty-pile"  # One is spent, or must not be.
    RUN = "run"  # The card goes on the next rung of its own ladder.
    LOOP = "loop"  # Any other in which each wrong pile makes a loop.
    ROOM = "room"  # Any other: the wrong piles leave too little room for the cards to come.


@dataclass(frozen=True)
class Puzzle:
    rules: Calculation
    deal: Deal | tuple[Card, ...]  # In a player's own puzzle, the cards that had been drawn.
    hand: Card  # The last card drawn. It changes places with the one that the deal would give.
    moves: tuple[str, ...]  # From the deal to the position.
    answers: tuple[str, ...]  # Every move that is accepted.
    proved: bool  # Each other move loses whatever the stock holds.
    theme: Theme
    rating: int

    @cached_property
    def id(self) -> str:
        rules, drawn = self.rules, self.moves.count(DRAW)
        if not isinstance(self.deal, Deal):
            return f"own-{zlib.crc32(' '.join(map(str, (*self.deal, *self.moves))).encode())}"
        return f"{rules.preset}-{rules.ranks}-{rules.piles}-{self.deal}-{drawn}-{self.hand}"

    @property
    def deck(self) -> tuple[Card, ...]:
        if not isinstance(self.deal, Deal):
            return self.rules.deck_starting(self.deal)
        deck = list(self.rules.deck(self.deal))
        drawn = self.moves.count(DRAW) - 1
        deck[deck.index(self.hand)], deck[drawn] = deck[drawn], self.hand
        return tuple(deck)

    @property
    def seen(self) -> tuple[Card, ...]:
        return self.deck[: self.moves.count(DRAW)]

    @cached_property
    def held(self) -> int:
        """How many cards lie on the waste piles."""
        moves = " ".join(self.moves)  # Counted as text, since a choice looks at every puzzle.
        return moves.count("-w") - moves.count(" w")

    @property
    def record(self) -> Record:
        return Record(self.rules, self.deck, tuple(map(Entry, self.moves)))

    @cached_property
    def view(self) -> CalculationView:
        return Session[CalculationView](self.record).view


@cache
def read_puzzles(path: Path = PUZZLES) -> tuple[Puzzle, ...]:
    """Easiest first."""
    try:
        rows = json.loads(gzip.decompress(path.read_bytes()))
        return tuple(
            Puzzle(
                Calculation(preset=preset, ranks=ranks, piles=piles),
                Deal(deal),
                parse_card(hand),
                tuple(moves.split()),
                tuple(answers.split()),
                proved,
                Theme(theme),
                rating,
            )
            for preset, ranks, piles, deal, hand, moves, answers, proved, theme, rating in rows
        )
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise PuzzlesError(f"cannot read {path.name}: reinstall the game") from error
