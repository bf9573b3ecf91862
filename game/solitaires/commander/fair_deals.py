"""Finds Siege deals that good blind play wins and careless play loses.

Past and future dailies are chosen here, so this is frozen: whole numbers only, and no engine.
"""

import datetime
from collections.abc import Iterator
from itertools import combinations

from game.core.cards import DECK, Card
from game.core.deals import Deal
from game.core.games import Daily
from game.core.rules import Status
from game.solitaires.commander.rules import (
    ADVANCE,
    KEEP,
    Commander,
    CommanderView,
    Phase,
    fight,
    swap,
)

FAIR_FROM = datetime.date(2027, 1, 1)
RULES = Commander.build("siege", {"level": 3})

# A reference player holds back as much as it can, at up to this many chances in 100 of losing.
_SOUND_RISKS = (0, 8, 16)
_RECKLESS_RISK = 60
_LEAST_WAGERS = 4


def _is_fair(rules: Commander, deal: Deal) -> bool:
    deck = rules.deck(deal)
    for risk in _SOUND_RISKS:
        views = list(reference_game(deck, risk))
        wagers = sum(bool(view.outcome and view.outcome.held) for view in views)
        if views[-1].status is Status.LOST or wagers < _LEAST_WAGERS:
            return False
    ends = (list(reference_game(deck, risk))[-1] for risk in (None, _RECKLESS_RISK))
    return all(end.status is Status.LOST for end in ends)


FAIR_DAILY = Daily(RULES, _is_fair, FAIR_FROM)


def reference_game(deck: tuple[Card, ...], risk: int | None) -> Iterator[CommanderView]:
    """The view after each move. With a risk of None the player never holds back."""
    state = RULES.start(deck)
    while state.view.status is Status.PLAYING:
        state = RULES.state_after(state, _move(state.view, risk))
        yield state.view


def _move(view: CommanderView, risk: int | None) -> str:
    def worth(*cards: Card) -> int:
        return sum(RULES.ally_value(view, card) for card in cards)

    if view.phase is Phase.MARCH:
        return ADVANCE
    if view.phase is Phase.RECRUIT:
        ally, enemy = min(view.allies, key=worth), max(view.enemies, key=worth)
        return swap(ally, enemy) if worth(enemy) > worth(ally) else KEEP
    if risk is None or view.at_boss:
        return fight()
    threats = sorted(RULES.enemy_value(view, card) for card in set(DECK).difference(view.seen))
    feared = threats[-1 - len(threats) * risk // 100]
    spare = RULES.party_total(view) - RULES.enemy_total(view) - feared
    sizes = range(1, len(view.allies) + 1)
    choices = (held for size in sizes for held in combinations(view.allies, size))
    safe = [held for held in choices if worth(*held) < spare]
    return fight(max(safe, key=lambda held: worth(*held), default=()))
