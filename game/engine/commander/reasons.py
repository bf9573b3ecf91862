"""The sentence that goes with a hint. Each states facts that the player can check."""

from game.core.cards import Card
from game.core.percent import percent
from game.rules.commander import BOSS, GROUPS, Commander, CommanderView, Phase, split_move


def explain(
    rules: Commander, view: CommanderView, move: str, fight_chance: float, hopeless: int | None
) -> str:
    """`fight_chance` is that of the next fight after `move`."""
    cards = split_move(move)[1]
    if view.phase is Phase.FIGHT and not view.face_down:
        ours, theirs = rules.party_total(view), rules.enemy_total(view)
        whose = "the boss's" if view.at_boss else "their"
        if not fight_chance:
            return f"Your {ours} cannot beat {whose} {theirs}."
        if not hopeless:
            verb = "ties with" if ours == theirs else "beats"
            return (
                f"Fight: your {ours} {verb} {whose} {theirs}{', and ties win' * (ours == theirs)}."
            )
    if hopeless:
        where = "the boss" if hopeless == BOSS else f"encounter {hopeless}"
        return f"However the unseen cards fall, your party cannot get past {where}."
    if view.phase is Phase.MARCH:
        foe = "the boss" if view.encounter == GROUPS else "the next group"
        return f"March. Your whole party beats {foe} {_how_often(fight_chance)}."
    if view.phase is Phase.RECRUIT:
        return _recruiting(rules, view, cards)
    return _holding(rules, view, cards, fight_chance)


def _recruiting(rules: Commander, view: CommanderView, cards: tuple[Card, ...]) -> str:
    if not cards:
        weakest = min(view.allies, key=lambda card: rules.ally_value(view, card))
        return f"Keep your party: no recruit is worth more than your weakest ally, {weakest.label}."
    ally, enemy = cards
    gain = rules.gain(view, ally, enemy)
    return f"Swap your weakest ally, {ally.label}, for {enemy.label}: the party gains {gain}."


def _holding(rules: Commander, view: CommanderView, held: tuple[Card, ...], chance: float) -> str:
    if not held:
        return f"Send everyone, to win this fight {_how_often(chance)}. Holding back does not pay."
    names = "every ally" if len(held) == rules.level > 1 else " ".join(card.label for card in held)
    worth = sum(rules.ally_value(view, card) for card in held)
    outcome = "beat any hidden card" if chance == 1 else f"win {_how_often(chance)}"
    return f"Hold back {names} to add {worth} to the siege. You still {outcome}."


def _how_often(chance: float) -> str:
    if chance == 1:
        return "every time"
    return f"{percent(chance)} of the time".replace("<", "under ").replace(">", "over ")
