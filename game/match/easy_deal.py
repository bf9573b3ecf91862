"""Finds a deal that is hard to lose, for someone's first game."""

import random
from collections.abc import Iterator
from itertools import islice, takewhile

from game.core.deals import Deal, random_deal
from game.core.rules import AnyRules, Status

_PLAYERS = 8
_MOST_DEALS = 400


def easy_deal(rules: AnyRules, seed: int) -> Deal:
    """One that several players in a row win by moving at random, or else the nearest to that."""
    generator = random.Random(seed)
    tried: dict[Deal, int] = {}
    while len(tried) < _MOST_DEALS and _PLAYERS not in tried.values():
        deal = random_deal(generator)
        results = islice(_random_games(rules, deal, generator), _PLAYERS)
        tried[deal] = sum(takewhile(bool, results))
    return max(tried, key=tried.__getitem__)


def _random_games(rules: AnyRules, deal: Deal, generator: random.Random) -> Iterator[bool]:
    """Whether each is won."""
    start = rules.start(rules.deck(deal))
    while True:
        state = start
        while state.view.status is Status.PLAYING:
            move = generator.choice(rules.legal_moves(state.view))
            state = rules.state_after(state, move)
        yield state.view.status is Status.WON
