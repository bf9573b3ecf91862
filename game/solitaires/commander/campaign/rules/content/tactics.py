"""The tactics, one for each suit. Those played together act in the order of their suits."""

from dataclasses import replace

from game.core.text import phrase
from game.solitaires.commander.campaign.rules import effects as fx
from game.solitaires.commander.campaign.rules.effects import cards, total
from game.solitaires.commander.campaign.rules.traits import (
    Effect,
    Fight,
    Ranks,
    Sign,
    Stage,
    Tactic,
    Who,
)


def _weakest_enemy(fight: Fight, side: Ranks) -> list[int]:
    return sorted(fx.bribable(fight), key=side.values.__getitem__)[:1]


def _strongest_enemy(fight: Fight, side: Ranks) -> list[int]:
    return sorted(fx.bribable(fight), key=lambda at: -side.values[at])[:1]


def _worth_of_weakest_enemy(fight: Fight) -> int:
    return sum(fight.theirs.values[at] for at in _weakest_enemy(fight, fight.theirs))


CHARGE = Tactic(
    "charge",
    # Translators: an attack at a run.
    phrase("Charge"),
    phrase("Your commander counts a second time."),
    1,
    total(Sign.PLUS, lambda fight: fight.ours.values[0]),
)
BRIBE = Tactic(
    "bribe",
    phrase("Bribe"),
    phrase("The weakest enemy fights for you. A boss takes no bribe."),
    1,
    (
        Effect(Stage.SINGLE_OUT, Who.PARTY, Sign.PLUS, times=_worth_of_weakest_enemy),
        Effect(Stage.SINGLE_OUT, Who.FACE_UP, Sign.TIMES, _weakest_enemy, amount=0),
    ),
)
MEND = Tactic("mend", phrase("Mend"), phrase("Get a heart back."), mends=True)
SNARE = Tactic(
    "snare",
    phrase("Snare"),
    phrase("The strongest enemy counts half."),
    2,
    cards(Sign.DIVIDE, fx.strongest, Who.FACE_UP, stage=Stage.SINGLE_OUT),
)

FIRST = {"C": CHARGE, "D": BRIBE, "H": MEND, "S": SNARE}

SECOND = {
    "C": replace(
        CHARGE,
        rule=phrase("Your strongest card counts a second time."),
        effects=total(Sign.PLUS, lambda fight: max(fight.ours.values)),
    ),
    "D": replace(
        BRIBE,
        rule=phrase("The strongest face-up enemy, never a boss, counts nothing."),
        amount=0,
        effects=cards(Sign.TIMES, _strongest_enemy, Who.FACE_UP, stage=Stage.SINGLE_OUT),
    ),
    "H": Tactic(
        "rally",
        # Translators: a call that gives troops new heart.
        phrase("Rally"),
        phrase("Each of your cards gets +{amount}."),
        6,
        cards(Sign.PLUS, fx.every),
    ),
    "S": replace(
        SNARE,
        rule=phrase("The face-down enemy counts half."),
        effects=cards(Sign.DIVIDE, fx.every, Who.FACE_DOWN, stage=Stage.SINGLE_OUT),
    ),
}
