"""Reads the engine's plan as cards, and gives the reason for a move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.core.cards import Card
from game.core.remarks import Remark, both, remark, remark_n
from game.core.text import phrase
from game.engine.advice import Advice
from game.solitaires.calculation.engine.plans import LANE
from game.solitaires.calculation.rules import DRAW, HAND, TRANSFERS, CalculationView, Place

if TYPE_CHECKING:  # The table reads plans too, and must not load numpy.
    from game.solitaires.calculation.engine.search import Line


@dataclass(frozen=True, slots=True)
class Planned(Advice):
    """Advice that rests on a plan, which gives each card the foundation that it is kept for."""

    plan: Mapping[Card, int] = field(default_factory=dict)


def plan_of(advice: object) -> Mapping[Card, int]:
    return advice.plan if isinstance(advice, Planned) else {}


def kept_for(view: CalculationView, line: "Line") -> dict[Card, int]:
    """The foundation that a line's best plan gives each waste card and the card in hand."""
    piles, kept = [list(pile) for pile in view.wastes], {}
    for move in line.moves:
        source, target = TRANSFERS[move]
        card = view.hand if view.hand and source == HAND else piles[source.number].pop()
        if target.kind == "f":
            kept[card] = target.number
        else:
            piles[target.number].append(card)
    for number, pile in enumerate(piles):
        for card, slot in zip(pile, line.plan.pile(number), strict=True):
            kept[card] = slot // LANE
    return kept


def explain(view: CalculationView, kept: dict[Card, int], move: str) -> Remark:
    if move == DRAW:
        return _why_draw(view, kept)
    source, target = TRANSFERS[move]
    card = view.top(source)
    assert card
    if target.kind == "f":
        return _why_play(view, kept, card, source, target.number)
    return both(_why_hold(view, kept, card), _what_it_covers(view, kept, card, target))


def explain_without_plan(view: CalculationView, proved_lost: bool, move: str) -> Remark:
    if not proved_lost:
        verdict = remark("No way to win has been found.")
    elif view.stock:
        verdict = remark("No order of the stock can win now.")
    else:
        verdict = remark("The waste piles can no longer be cleared.")
    if move == DRAW:
        return both(verdict, remark("Draw, and play what you can."))
    if TRANSFERS[move][1].kind == "f":
        return both(verdict, remark("This card still fits, and scores."))
    return both(verdict, remark("Hold this card, and play what you can."))


def _named(foundation: int) -> Remark:
    return remark("By {step}s", step=foundation + 1)


def _why_draw(view: CalculationView, kept: dict[Card, int]) -> Remark:
    for source, target in view.plays():
        if card := view.top(source):
            words = phrase(
                "Draw. The {card} fits {foundation} now, but the plan keeps it for {other}."
            )
            return remark(
                words, card=card.rank, foundation=_named(target.number), other=_named(kept[card])
            )
    if any(view.wastes):
        return remark("No waste card fits a foundation, so draw.")
    return remark("Draw a card.")


def _why_play(
    view: CalculationView, kept: dict[Card, int], card: Card, source: Place, foundation: int
) -> Remark:
    words = phrase("{foundation} wants the {card} now.")
    if len(view.accepting(card)) > 1:
        words = phrase("The {card} fits more than one foundation. {foundation} needs it most.")
    wanted = remark(words, card=card.rank, foundation=_named(foundation))
    piles = [[other for other in pile if other != card] for pile in view.wastes]
    for top in (pile[-1] for pile in piles if pile):
        if kept[top] == foundation and _wait(view, top, kept) == 1:
            return both(wanted, remark("The {card} can follow it.", card=top.rank))
    if source == HAND:
        return wanted
    if view.hand:
        return both(wanted, remark("Play it before you place the {card}.", card=view.hand.rank))
    if under := piles[source.number]:
        return both(wanted, remark("That uncovers the {card}.", card=under[-1].rank))
    return both(wanted, remark("That empties a pile."))


def _why_hold(view: CalculationView, kept: dict[Card, int], card: Card) -> Remark:
    job = _named(kept[card])
    if fits := view.accepting(card):
        words = phrase("The {card} fits {foundation} now, but keep it for {other}.")
        return remark(words, card=card.rank, foundation=_named(fits[0].number), other=job)
    return remark_n(
        "Keep the {card} for {foundation}, which needs one other card first.",
        "Keep the {card} for {foundation}, which needs {count} other cards first.",
        _wait(view, card, kept),
        card=card.rank,
        foundation=job,
    )


def _what_it_covers(
    view: CalculationView, kept: dict[Card, int], card: Card, pile: Place
) -> Remark:
    under = view.top(pile)
    if under is None:
        return remark("On an empty pile it buries nothing.")
    if kept[under] != kept[card]:
        words = phrase("The {card} under it goes to {foundation} later.")
        return remark(words, card=under.rank, foundation=_named(kept[under]))
    if _wait(view, under, kept) == _wait(view, card, kept) + 1:
        return remark("The {card} under it goes there straight after it.", card=under.rank)
    return remark("The {card} under it goes there later.", card=under.rank)


def _wait(view: CalculationView, card: Card, kept: dict[Card, int]) -> int:
    """How many cards its foundation must take before this one."""
    top, step = view.foundations[kept[card]][-1], kept[card] + 1
    return (card.rank - top.rank) * pow(step, -1, view.ranks) % view.ranks - 1
