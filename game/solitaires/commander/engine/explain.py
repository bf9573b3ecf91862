"""The reason for a move, in facts that the player can check."""

from game.core.cards import Card
from game.core.remarks import Remark, both, remark
from game.core.text import phrase
from game.engine.advice import Advice
from game.solitaires.commander.rules import (
    BOSS,
    GROUPS,
    Commander,
    CommanderView,
    Phase,
    split_move,
)


def run_over(won: bool) -> Advice:
    reason = remark("The boss is beaten.") if won else remark("The party is beaten.")
    return Advice(None, float(won), reason, proved_lost=not won)


def explain(
    rules: Commander, view: CommanderView, move: str, chance: float, hopeless: int | None
) -> Remark:
    """`chance` is that of the next fight after `move`."""
    cards = split_move(move)[1]
    in_sight = view.phase is Phase.FIGHT and not view.face_down
    if in_sight and not (chance and hopeless):
        return totals(rules.party_total(view), rules.enemy_total(view), view.at_boss, bool(chance))
    if hopeless == BOSS:
        return remark("However the unseen cards fall, your party cannot get past the boss.")
    if hopeless:
        words = phrase(
            "However the unseen cards fall, your party cannot get past encounter {number}."
        )
        return remark(words, number=hopeless)
    if view.phase is Phase.MARCH:
        return _march(view.encounter == GROUPS, chance)
    if view.phase is Phase.RECRUIT and cards:
        words = phrase("Swap your weakest ally, {ally}, for {recruit}: the party gains {gain}.")
        return remark(words, ally=cards[0], recruit=cards[1], gain=rules.gain(view, *cards))
    if view.phase is Phase.RECRUIT:
        words = phrase("Keep your party: no recruit is worth more than your weakest ally, {ally}.")
        return remark(words, ally=min(view.allies, key=lambda card: rules.ally_value(view, card)))
    if not rules.may_hold_back(view):
        return remark("Turn the last card. You win {share} of the time.", share=chance)
    if cards:
        return _hold_back(rules, view, cards, chance)
    if chance == 1:
        return remark("Send everyone, to win this fight every time. Holding back does not pay.")
    words = phrase(
        "Send everyone, to win this fight {share} of the time. Holding back does not pay."
    )
    return remark(words, share=chance)


def totals(ours: int, theirs: int, at_boss: bool, wins: bool) -> Remark:
    """For a fight in which every enemy is in sight."""
    if not wins:
        group = phrase("Your {ours} cannot beat their {theirs}.")
        boss = phrase("Your {ours} cannot beat the boss's {theirs}.")
    elif ours == theirs:
        group = phrase("Fight: your {ours} ties with their {theirs}, and ties win.")
        boss = phrase("Fight: your {ours} ties with the boss's {theirs}, and ties win.")
    else:
        group = phrase("Fight: your {ours} beats their {theirs}.")
        boss = phrase("Fight: your {ours} beats the boss's {theirs}.")
    return remark(boss if at_boss else group, ours=ours, theirs=theirs)


def _march(to_boss: bool, chance: float) -> Remark:
    if chance == 1:
        group = phrase("March. Your whole party beats the next group every time.")
        boss = phrase("March. Your whole party beats the boss every time.")
    else:
        group = phrase("March. Your whole party beats the next group {share} of the time.")
        boss = phrase("March. Your whole party beats the boss {share} of the time.")
    return remark(boss if to_boss else group, share=chance)


def _hold_back(
    rules: Commander, view: CommanderView, held: tuple[Card, ...], chance: float
) -> Remark:
    worth = sum(rules.ally_value(view, card) for card in held)
    if len(held) == len(view.allies) > 1:
        order = remark("Hold back every ally to add {worth} to the siege.", worth=worth)
    else:
        cards = " ".join(card.label for card in held)
        order = remark("Hold back {cards} to add {worth} to the siege.", cards=cards, worth=worth)
    if chance == 1:
        return both(order, remark("You still beat any hidden card."))
    return both(order, remark("You still win {share} of the time.", share=chance))
