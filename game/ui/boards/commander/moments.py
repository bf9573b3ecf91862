"""Commander's events as the theatre names and marks them."""

from game.core.rules import Event
from game.rules.commander import Dismissed, Encountered, Fought, Recruited
from game.ui.kit.theme import GOLD, GREEN, PINK, Colour


def name(event: Event) -> str | None:
    match event:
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
    return None


def mark(event: Event) -> tuple[str, Colour] | None:
    match event:
        case Fought(besieged=besieged):
            return ("flame", GOLD) if besieged else ("swords", PINK)
        case Recruited():
            return "swap", GREEN
    return None
