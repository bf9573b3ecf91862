"""The sizes of Calculation that a learner climbs through, and their odds. Needs no numpy."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from game.core.rules import AnyRules
from game.core.text import phrase
from game.engine.advice import estimate
from game.engine.tally import Tally
from game.solitaires.calculation.rules import PILE_COUNTS, Calculation

_ROUNDS, _GAMES_A_ROUND = 20, 50


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    name: str  # A `phrase`.
    rules: Calculation


STEPS = (
    Step("short", phrase("Short game"), Calculation(preset="aces", ranks=7, piles=4)),
    Step("middle", phrase("Longer game"), Calculation(preset="aces", ranks=11, piles=4)),
    Step("roomy", phrase("Spare pile"), Calculation(preset="aces", ranks=13, piles=5)),
    Step("full", phrase("Full game"), Calculation(preset="aces", ranks=13, piles=4)),
    Step("expert", phrase("Expert"), Calculation(preset="aces", ranks=13, piles=3)),
)


@dataclass(frozen=True, slots=True)
class Odds:
    """How the two players whom a person can copy fared on the same deals."""

    tips: Tally
    method: Tally


@cache  # Set-up and the help ask again at every visit.
def _after_round(rules: Calculation, number: int) -> Odds:
    # These are imported late, since the menu needs the steps but not their players.
    from game.solitaires.calculation.engine.method import method_wins
    from game.solitaires.calculation.engine.tips import tips_win

    before = _after_round(rules, number - 1) if number else Odds(Tally(), Tally())
    generator = random.Random(f"odds/{number}")
    ranks = [rank for sequence in rules.sequences for rank in sequence[1:]]
    stocks = [sorted(ranks, key=lambda _: generator.random()) for _ in range(_GAMES_A_ROUND)]
    tips = Tally(len(stocks), sum(tips_win(rules, stock) for stock in stocks))
    method = Tally(len(stocks), sum(method_wins(rules, stock) for stock in stocks))
    return Odds(before.tips + tips, before.method + method)


def odds(rows: Sequence[Calculation]) -> Iterator[tuple[Odds, ...]]:
    """The odds under each of the rules: rough ones soon, and then ever better ones."""
    for number in range(_ROUNDS):
        yield tuple(_after_round(rules, number) for rules in rows)


def pile_odds(rules: AnyRules) -> Iterator[dict[int, float | None]]:
    """How often the method wins with each number of piles."""
    assert isinstance(rules, Calculation)
    for found in odds([rules.changed(piles=piles) for piles in PILE_COUNTS]):
        rates = (estimate(each.method.win_rate) for each in found)
        yield dict(zip(PILE_COUNTS, rates, strict=True))
