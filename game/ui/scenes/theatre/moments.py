"""A game in words, and the moments of it that are worth a mark on the timeline."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple, Protocol

from game.core.record import HINT, REDO, UNDO
from game.core.rules import Ended, Event, Status
from game.ui.boards.playback import Playback
from game.ui.kit.theme import CORAL, CYAN, GOLD, Colour

_ASIDES = {UNDO: "Undo", REDO: "Redo", HINT: "Asks for a hint"}
_MOST_MARKS = 100


class Mark(NamedTuple):
    cursor: int
    icon: str
    colour: Colour


class Narrator(Protocol):
    """The module `game.ui.boards.<game>.moments`, which a game may do without."""

    def name(self, event: Event) -> str | None:
        """The name of the move that caused the event. It must give away no card that is turned."""

    def mark(self, event: Event) -> tuple[str, Colour] | None:
        """An icon and its colour, if the event is worth one."""


@cache
def _narrator(game: str) -> Narrator | None:
    module = f"game.ui.boards.{game}.moments"
    return import_module(module) if find_spec(module) else None


def describe(game: str, events: Sequence[Event], move: str) -> str:
    """A move's name or, failing that, its notation."""
    narrator = _narrator(game)
    return next(filter(None, map(narrator.name, events)), move) if narrator else move


def last_move(playback: Playback) -> str:
    entry = playback.entry(playback.cursor)
    if entry is None:
        return "The deal"
    game = playback.session.rules.game
    return _ASIDES.get(entry.move) or describe(game, playback.step.events, entry.move)


def key_moments(playback: Playback) -> list[Mark]:
    """In a very long replay, only the last of those that would share a place."""
    marks: dict[int, Mark] = {}
    length, previous = playback.length, ""
    for cursor, step in enumerate(playback.steps):
        move = entry.move if (entry := playback.entry(cursor)) else ""
        if move in _ASIDES:
            look = (move, GOLD if move == HINT else CYAN) if move not in (previous, REDO) else None
        else:
            look = _look(playback.session.rules.game, reversed(step.events))
        if look:
            marks[cursor * _MOST_MARKS // length] = Mark(cursor, *look)
        previous = move
    return list(marks.values())


def _look(game: str, events: Iterable[Event]) -> tuple[str, Colour] | None:
    narrator = _narrator(game)
    for event in events:
        if isinstance(event, Ended):
            return ("trophy", GOLD) if event.status is Status.WON else ("close", CORAL)
        if narrator and (look := narrator.mark(event)):
            return look
    return None
