"""The chance of perfect play in a small Calculation position, by trying everything.

It shares nothing with the method or the proof, so it can check what the lessons claim.
"""

from functools import cache


def chance(rules, view):
    rest = tuple(
        ranks[len(pile) :] for ranks, pile in zip(rules.sequences, view.foundations, strict=True)
    )
    piles = tuple(tuple(card.rank for card in pile) for pile in view.wastes)
    return _best(rest, piles, view.hand.rank if view.hand else 0)


def _with(items, place, item):
    return (*items[:place], item, *items[place + 1 :])


@cache
def _best(rest, piles, hand):
    stock = [rank for ranks in rest for rank in ranks]
    if not stock:
        return 1.0
    for rank in (*(rank for pile in piles for rank in pile), *filter(None, [hand])):
        stock.remove(rank)
    if stock and not hand:
        return sum(_best(rest, piles, rank) for rank in stock) / len(stock)
    onward = [(rest, _with(piles, n, (*pile, hand)), 0) for n, pile in enumerate(piles) if hand]
    for ladder, ranks in enumerate(rest):
        shorter = _with(rest, ladder, ranks[1:])
        if ranks[:1] == (hand,):
            onward.insert(0, (shorter, piles, 0))
        for n, pile in enumerate(piles):
            if pile and ranks[:1] == pile[-1:]:
                onward.insert(0, (shorter, _with(piles, n, pile[:-1]), hand))
    best = 0.0
    for ladders, heaps, card in onward:
        if (best := max(best, _best(ladders, tuple(sorted(heaps)), card))) == 1:
            break
    return best
