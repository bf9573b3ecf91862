"""A game as plain data: all that a replay file or the database has to hold."""

from dataclasses import dataclass

from game.core.cards import Card
from game.core.deals import Deal
from game.core.rules import AnyRules

UNDO, REDO, HINT = "undo", "redo", "hint"


@dataclass(frozen=True, slots=True)
class Entry:
    move: str
    ms: int | None = None  # Play time since the deal; typed files may have none.
    auto: bool = False  # Made by the table, not the player.


@dataclass(frozen=True, slots=True)
class Record:
    rules: AnyRules
    deck: tuple[Card, ...]
    log: tuple[Entry, ...] = ()
    deal: Deal | None = None
    assisted: bool = False

    @classmethod
    def dealt(cls, rules: AnyRules, deal: Deal, assisted: bool = False) -> "Record":
        return cls(rules, rules.deck(deal), deal=deal, assisted=assisted)
