"""A game as plain data: all that a replay file or the database has to hold."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self, TypeVar

from game.core.cards import Card
from game.core.deals import Deal
from game.core.marks import Mark
from game.core.rules import AnyRules

T = TypeVar("T")

UNDO, REDO, HINT = "undo", "redo", "hint"
LONGEST_MS = 10**12


class Aid(StrEnum):
    """An aid is help that changes nothing on the table. Undo and hints are logged as actions."""

    COACH = "coach"
    METER = "meter"
    CHOSEN = "chosen"
    WINNABLE = "winnable"
    RETRY = "retry"
    BRANCH = "branch"  # The game was taken up part-way through another.
    SEEN = "seen"  # The cards were shown somewhere else.
    ENGINE = "engine"  # The computer made the moves.
    OTHER = "other"  # A file or a database marked the game as assisted, and did not say why.


_NOTES = Aid, Mark


@dataclass(frozen=True, slots=True)
class Entry:
    move: str | Aid | Mark  # Plain text is an action: a game move, undo, redo or hint.
    ms: int | None = None  # This is play time since the deal. A typed file may have none.
    auto: bool = False  # The table made the move for the player.

    @property
    def is_action(self) -> bool:
        return not isinstance(self.move, _NOTES)

    @property
    def assists(self) -> bool:
        return self.move in (UNDO, REDO, HINT) if self.is_action else isinstance(self.move, Aid)


@dataclass(frozen=True, slots=True)
class Record:
    rules: AnyRules
    deck: tuple[Card, ...]
    log: tuple[Entry, ...] = ()
    deal: Deal | None = None

    @classmethod
    def dealt(cls, rules: AnyRules, deal: Deal) -> Self:
        return cls(rules, rules.deck(deal), deal=deal)

    @property
    def actions(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.log if entry.is_action)

    @property
    def assisted(self) -> bool:
        return any(entry.assists for entry in self.log)

    def with_aid(self, aid: Aid) -> Self:
        return replace(self, log=(*self.log, Entry(aid)))

    def afresh(self, aid: Aid) -> Self:
        """Start the same cards again, as a game that is assisted by `aid`."""
        return replace(self, log=(Entry(aid),))

    def marked(self, assisted: bool) -> Self:
        """Keep a game assisted if it was stored as such, though its log does not show why."""
        return self.with_aid(Aid.OTHER) if assisted and not self.assisted else self


def standing(actions: Iterable[T], move_of: Callable[[T], object]) -> list[T]:
    """The moves that are left once undos, redos and hints are cancelled. It needs no rules."""
    line, undone = list[T](), list[T]()
    for action in actions:
        if (move := move_of(action)) == UNDO and line:
            undone.append(line.pop())
        elif move == REDO and undone:
            line.append(undone.pop())
        elif move != HINT:
            line.append(action)
    return line
