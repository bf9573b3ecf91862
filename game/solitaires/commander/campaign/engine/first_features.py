"""A position of `campaign` as numbers, for the fitted estimate of its win chance."""

from functools import lru_cache
from math import tanh

from game.core.cards import DECK, JACK, KING, SUITS, Card
from game.solitaires.commander.campaign.rules.content.editions import FIRST
from game.solitaires.commander.campaign.rules.content.first_banners import JESTER
from game.solitaires.commander.campaign.rules.content.places import SPRING
from game.solitaires.commander.campaign.rules.sums import boss_sums, fight_sums, party_sums
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase

_FLAGS = {name: place for place, name in enumerate([*FIRST.banners, *FIRST.twists, *FIRST.places])}
_USUAL_TOTALS = (50, 80, 105)  # Of a party in each region, to keep the inputs near zero.
_USUAL_CARD = 8.75
_LEVEL_BONUSES = ((0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 2))  # To groups, and to bosses.


def features(view: CampaignView) -> list[float]:
    """For a march, or a road just taken whose followers are still hidden."""
    fresh = view.region_cleared or not view.lands
    region = len(view.lands) - (not fresh)
    forks = 0 if fresh else len(view.roads)
    party = party_sums(view)
    values = sorted(party.values[1:])
    weakest = values[0] if len(view.party) == view.most_party else 0
    mean, strong = _unseen(view.seen, view.double_suit, JESTER in view.banners)
    suits = [card.suit for card in view.tactics]
    flags = [0.0] * len(_FLAGS)
    for banner in view.banners:
        flags[_FLAGS[banner]] = 1 - (region + forks / FIRST.forks) / 4
    boss, road = [0.0] * 5, [0.0] * 9
    if not fresh:
        flags[_FLAGS[view.land.twist]] = 1
        boss = _boss(view, mean, FIRST.forks - forks)
    if view.phase is Phase.FIGHT and view.place:
        flags[_FLAGS[view.place]] = 1
        road = _road(view, mean, weakest)
    return [
        *(float(region == each) for each in range(len(FIRST.terrains))),
        fresh,
        forks / FIRST.forks,
        forks == FIRST.forks,
        view.most_tactics - 3,
        *_LEVEL_BONUSES[view.level - 1],
        *(float(view.hearts > each) for each in (1, 2, 3)),
        view.most_hearts - view.hearts,
        *map(suits.count, SUITS),
        len(suits) == view.most_tactics,
        (party.total - _USUAL_TOTALS[region]) / 20,
        party.values[0] / 10 - 2.5,
        weakest / 10 - 1,
        values[-1] / 10 - 2,
        (mean - _USUAL_CARD) / 1.5,
        sum(max(value - weakest, 0) for value in strong) / 40,
        *boss,
        *road,
        *flags,
    ]


def _boss(view: CampaignView, mean: float, forks_left: int) -> list[float]:
    sides, scale = boss_sums(view), view.land.terrain.amount
    guards = sides.theirs.values[1:] or (0,)
    margin = sides.margin - forks_left * (mean * scale * 0.8 - 3)
    near = 1 / (1 + forks_left)
    return [
        margin / 30,
        tanh(margin / 20),
        near * tanh((margin - 0.5) / 4),
        near * max(guards) / 30,
        near * min(guards) / 15,
    ]


def _road(view: CampaignView, mean: float, weakest: int) -> list[float]:
    leader, scale = view.enemies[0], view.land.terrain.amount
    margin = fight_sums(view).margin - view.land.terrain.followers * mean * scale
    with_leader = party_sums(view, (*view.party, leader)).values[-1]
    return [
        1,
        margin / 30,
        tanh(margin / (9 * scale)),
        max(with_leader - weakest, 0) / 10,
        (view.place is SPRING) * (view.hearts < view.most_hearts),
        *(float(leader.suit == suit) for suit in SUITS),
    ]


@lru_cache(maxsize=64)
def _unseen(seen: tuple[Card, ...], double_suit: str, jester: bool) -> tuple[float, list[int]]:
    """The unseen cards' mean worth as plain enemies, and the worth of each strong recruit."""
    cards = set(DECK).difference(seen)
    mocked = JESTER.amount * jester
    threats = [
        (card.rank - mocked * (card.rank >= JACK)) * (1 + (card.suit == double_suit))
        for card in cards
    ]
    recruits = [2 * card.rank for card in cards if card.suit == double_suit]
    mean = sum(threats) / len(cards) if cards else _USUAL_CARD
    return mean, [value for value in recruits if value > KING]
