"""A game in words, and the moments of it that are worth a mark on the timeline."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.record import HINT, REDO, UNDO
from game.core.rules import Ended, Event, Status
from game.rules.calculation import Completed, Drawn, Moved
from game.rules.commander import Dismissed, Encountered, Fought, Recruited
from game.ui.theatre.playback import Playback
from game.ui.theme import CORAL, CYAN, FOUNDATION_COLOURS, GOLD, GREEN, PINK, Colour

_ASIDES = {UNDO: "Undo", REDO: "Redo", HINT: "Asks for a hint"}
_MOST_MARKS = 100


class Mark(NamedTuple):
    cursor: int
    icon: str
    colour: Colour


def describe(events: Sequence[Event], move: str) -> str:
    """A move's name, which gives away no card that it turns. Failing that, its notation."""
    for event in events:
        match event:
            case Drawn():
                return "Draw"
            case Moved(card, _, target) if target.kind == "w":
                return f"{card.label} to pile {target.number + 1}"
            case Moved(card, _, target):
                return f"{card.label} to the {target.number + 1}s"
            case Encountered():
                return "March"
            case Fought(held=held) if held:
                return "Hold back " + " ".join(card.label for card in held)
            case Fought():
                return "Fight"
            case Recruited(ally, recruit):
                return f"Swap {ally.label} for {recruit.label}"
            case Dismissed():
                return "Keep the party"
    return move


def last_move(playback: Playback) -> str:
    entry = playback.entry(playback.cursor)
    if entry is None:
        return "The deal"
    return _ASIDES.get(entry.move) or describe(playback.step.events, entry.move)


def key_moments(playback: Playback) -> list[Mark]:
    """In a very long replay, only the last of those that would share a place."""
    marks: dict[int, Mark] = {}
    length, previous = playback.length, ""
    for cursor, step in enumerate(playback.steps):
        move = entry.move if (entry := playback.entry(cursor)) else ""
        if move in _ASIDES:
            look = (move, GOLD if move == HINT else CYAN) if move not in (previous, REDO) else None
        else:
            look = _look(reversed(step.events))
        if look:
            marks[cursor * _MOST_MARKS // length] = Mark(cursor, *look)
        previous = move
    return list(marks.values())


def _look(events: Iterable[Event]) -> tuple[str, Colour] | None:
    for event in events:
        match event:
            case Ended(status):
                return ("trophy", GOLD) if status is Status.WON else ("close", CORAL)
            case Completed(foundation):
                return "star", FOUNDATION_COLOURS[foundation]
            case Fought(besieged=besieged):
                return ("flame", GOLD) if besieged else ("swords", PINK)
            case Moved(card, _, target) if card.rank == 13 and target.kind == "f":
                return "crown", FOUNDATION_COLOURS[target.number]
            case Recruited():
                return "swap", GREEN
    return None
