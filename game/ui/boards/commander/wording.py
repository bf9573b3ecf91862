"""What the Commander board says."""

from game.core.cards import SUIT_NAMES
from game.core.rules import Status
from game.rules.commander import GROUPS, Commander, CommanderView, Phase
from game.ui.boards.commander.orders import Orders
from game.ui.kit.words import signed

_FOES = ("Scouts", "Bandits", "Ambush", "Raiders", "War band", "Castle guard", "The boss")


def foe(view: CommanderView) -> str:
    return _FOES[view.encounter - (view.phase is not Phase.MARCH)]


def command(rules: Commander, view: CommanderView, orders: Orders) -> str:
    """The words on the main button."""
    if view.phase is Phase.MARCH:
        return "Storm the castle" if view.encounter == GROUPS else "March"
    if view.phase is Phase.FIGHT:
        held = sum(rules.ally_value(view, card) for card in orders.held)
        return f"Fight · hold back {held}" if held else "Fight"
    if orders.ally and orders.recruit:
        gain = signed(rules.gain(view, orders.ally, orders.recruit))
        return f"Swap {orders.ally.label} for {orders.recruit.label} · {gain}"
    return "No swap gains: keep" if orders.gainless(rules, view) else "Tap an enemy to recruit"


def prompt(
    rules: Commander, view: CommanderView, orders: Orders, controlled: bool, decided: bool
) -> str:
    if view.outcome and not decided:
        return ""
    if outcome := view.outcome:
        ours, theirs = outcome.party_total, outcome.enemy_total
        result = f"{ours} {'beats' if outcome.won else 'does not beat'} {theirs}."
        if view.status is not Status.PLAYING:
            return f"{result} {'The castle is yours!' if outcome.won else 'The march ends here.'}"
        return (
            f"{result} Swap one ally for one enemy, or keep your party." if controlled else result
        )
    if view.phase is Phase.MARCH:
        suit = SUIT_NAMES[view.double_suit].capitalize()
        return (
            "" if view.encounter else f"{suit} count double. Win seven fights to take the castle."
        )
    if not rules.may_hold_back(view):
        return f"The greater total wins. A tie {'is yours' if rules.ties_win else 'is a loss'}."
    margin = rules.party_total(view, tuple(orders.held)) - rules.enemy_total(view)
    most = margin - (not rules.ties_win)
    safety = (
        f"You win if the hidden card is worth {most} or less." if most > 0 else "Too few to win."
    )
    return safety if orders.held or not controlled else f"Tap allies to hold them back. {safety}"
