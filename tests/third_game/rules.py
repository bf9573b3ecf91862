"""Higher or Lower: the smallest solitaire that shows what a new one has to provide."""

from dataclasses import dataclass, replace
from typing import ClassVar

from game.core.cards import Card
from game.core.errors import NotationError, quoted
from game.core.options import Number
from game.core.rules import Ended, Event, Preset, Rules, Scored, Status, View

GUESSES = ["higher", "lower"]


@dataclass(frozen=True)
class Turned(Event):
    card: Card


@dataclass(frozen=True, kw_only=True)
class GuessView(View):
    def cards(self):
        return self.seen


@dataclass(frozen=True, kw_only=True)
class Guess(Rules[GuessView]):
    game = "guess"
    title = "Guess"
    presets: ClassVar = {"plain": Preset("Plain", "A tie loses.")}
    option_kinds = (Number("turns", "Turns", 1, 5),)
    difficulty = "turns"

    turns: int = 2

    @property
    def difficulty_label(self):
        return f"{self.turns} turns"

    def read_move(self, text):
        if text not in GUESSES:
            raise NotationError(f"{quoted(text)} is not higher or lower")
        return text

    def legal_moves(self, view):
        return GUESSES if view.status is Status.PLAYING else []

    def report(self, view):
        return {"turned": len(view.seen)}

    def _lay_out(self, deck, missing):
        return GuessView(seen=deck[:1])

    def _decide(self, state, move):
        card, seen = state.unseen[0], state.view.seen
        if (card.rank - seen[-1].rank) * (1 if move == "higher" else -1) <= 0:
            return Turned(card), Ended(Status.LOST)
        return Turned(card), Scored(100), *[Ended(Status.WON)] * (len(seen) == self.turns)

    def _apply(self, view, event):
        return replace(view, seen=(*view.seen, event.card))
