"""Calculation's events as the theatre names and marks them."""

from game.core.cards import KING
from game.core.rules import Event
from game.rules.calculation import Completed, Drawn, Moved
from game.ui.kit.theme import FOUNDATION_COLOURS, Colour


def name(event: Event) -> str | None:
    match event:
        case Drawn():
            return "Draw"
        case Moved(card, _, target) if target.kind == "w":
            return f"{card.label} to pile {target.number + 1}"
        case Moved(card, _, target):
            return f"{card.label} to the {target.number + 1}s"
    return None


def mark(event: Event) -> tuple[str, Colour] | None:
    match event:
        case Completed(foundation):
            return "star", FOUNDATION_COLOURS[foundation]
        case Moved(card, _, target) if card.rank == KING and target.kind == "f":
            return "crown", FOUNDATION_COLOURS[target.number]
    return None
