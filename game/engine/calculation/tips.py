"""A player who knows only the four rules of thumb from the help pages."""

from game.core.cards import Card
from game.rules.calculation import (
    DRAW,
    FOUNDATION_SIZE,
    HAND,
    WASTES,
    Calculation,
    CalculationView,
    transfer,
)


def tip(rules: Calculation, view: CalculationView) -> str | None:
    """The move that the rules of thumb choose, or None once the game is over."""
    plays = list(view.plays())
    if plays:
        # Whatever fits is played before anything is covered, and to the larger step.
        return transfer(*max(plays, key=lambda play: (play[1].number, play[0] != HAND)))
    if view.hand:
        return transfer(HAND, WASTES[_pile_for(view.hand, rules, view)])
    return DRAW if view.stock else None


def _pile_for(card: Card, rules: Calculation, view: CalculationView) -> int:
    kings_pile = rules.piles - 1
    if card.rank == rules.ranks:
        return kings_pile
    wait = _wait(card, rules, view)

    def harm(pile: int) -> tuple[int, int]:
        if not view.wastes[pile]:
            return (1, 0)
        lead = min(_wait(under, rules, view) for under in view.wastes[pile]) - wait
        # Best is a snug fit on cards that are wanted later; worst is to bury one wanted sooner.
        return (0, lead) if lead > 0 else (2, -lead)

    return min(range(kings_pile), key=harm)


def _wait(card: Card, rules: Calculation, view: CalculationView) -> int:
    """The fewest cards that any foundation must take before it wants this one."""
    return min(
        (
            sequence.index(card.rank) - len(pile)
            for sequence, pile in zip(rules.sequences, view.foundations, strict=True)
            if card.rank in sequence[len(pile) :]
        ),
        default=FOUNDATION_SIZE,
    )
