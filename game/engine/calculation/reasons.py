"""Puts the engine's plan into cards and words."""

from game.core.cards import Card, a_rank
from game.engine.calculation.plans import LANE
from game.engine.calculation.search import Line
from game.rules.calculation import DRAW, HAND, TRANSFERS, CalculationView, Place


def kept_for(view: CalculationView, line: Line) -> dict[Card, int]:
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


def explain(view: CalculationView, kept: dict[Card, int], move: str) -> str:
    if move == DRAW:
        return _why_draw(view, kept)
    source, target = TRANSFERS[move]
    card = view.top(source)
    assert card
    if target.kind == "f":
        return _why_play(view, kept, card, source, target.number)
    return _why_hold(view, kept, card, target)


def explain_without_plan(view: CalculationView, proved_lost: bool, move: str) -> str:
    if not proved_lost:
        verdict = "No way to win has been found."
    elif view.stock:
        verdict = "No order of the stock can win now."
    else:
        verdict = "The waste piles can no longer be cleared."
    if move == DRAW:
        return f"{verdict} Draw, and play what you can."
    if TRANSFERS[move][1].kind == "f":
        return f"{verdict} This card still fits, and scores."
    return f"{verdict} Hold this card, and play what you can."


def _why_draw(view: CalculationView, kept: dict[Card, int]) -> str:
    for source, target in view.plays():
        if card := view.top(source):
            fits, wanted = _by(target.number), _by(kept[card])
            return f"Draw. The {_name(card)} fits {fits} now, but the plan keeps it for {wanted}."
    return "No waste card fits a foundation, so draw." if any(view.wastes) else "Draw a card."


def _why_play(
    view: CalculationView, kept: dict[Card, int], card: Card, source: Place, foundation: int
) -> str:
    name = _by(foundation)
    if len(view.accepting(card)) > 1:
        opening = f"The {_name(card)} fits more than one foundation. {name} needs it most."
    else:
        opening = f"{name} wants the {_name(card)} now."
    piles = [[other for other in pile if other != card] for pile in view.wastes]
    for top in (pile[-1] for pile in piles if pile):
        if kept[top] == foundation and _wait(view, top, kept) == 1:
            return f"{opening} The {_name(top)} can follow it."
    if source == HAND:
        return opening
    if view.hand:
        return f"{opening} Play it before you place the {_name(view.hand)}."
    under = piles[source.number]
    return f"{opening} That {f'uncovers the {_name(under[-1])}' if under else 'empties a pile'}."


def _why_hold(view: CalculationView, kept: dict[Card, int], card: Card, pile: Place) -> str:
    wait, wanted = _wait(view, card, kept), _by(kept[card])
    fits = [place.number for place in view.accepting(card)]
    if fits:
        opening = f"The {_name(card)} fits {_by(fits[0])} now, but keep it for {wanted}."
    else:
        cards = "one other card" if wait == 1 else f"{wait} other cards"
        opening = f"Keep the {_name(card)} for {wanted}, which needs {cards} first."
    under = view.top(pile)
    if under is None:
        return f"{opening} On an empty pile it buries nothing."
    if kept[under] != kept[card]:
        return f"{opening} The {_name(under)} under it goes to {_by(kept[under])} later."
    when = "straight after it" if _wait(view, under, kept) == wait + 1 else "later"
    return f"{opening} The {_name(under)} under it goes there {when}."


def _wait(view: CalculationView, card: Card, kept: dict[Card, int]) -> int:
    """How many cards its foundation must take before this one."""
    top, step = view.foundations[kept[card]][-1], kept[card] + 1
    return (card.rank - top.rank) * pow(step, -1, 13) % 13 - 1


def _by(foundation: int) -> str:
    return f"By {foundation + 1}s"


def _name(card: Card) -> str:
    return a_rank(card.rank).split()[1]
