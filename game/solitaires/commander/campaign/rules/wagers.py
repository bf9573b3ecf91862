"""The exact odds of a fight, counted over the cards that have not been seen."""

from bisect import bisect_left
from collections.abc import Mapping
from math import comb
from typing import NamedTuple

from game.core.cards import DECK, Card
from game.solitaires.commander.campaign.rules.sums import (
    Field,
    Plan,
    Sides,
    face_down_worth,
    with_turned,
)
from game.solitaires.commander.campaign.rules.view import CampaignView


class Wager(NamedTuple):
    """The party wins if the face-down card is worth less than the margin."""

    margin: int  # Over the enemies that are face up.
    worth: Mapping[Card, int]  # Of each card that could be face down. Empty if none is.

    @property
    def odds(self) -> tuple[int, int]:
        """So many ways to win, out of so many."""
        margin, values = self.margin, self.worth.values() or (0,)
        return len([value for value in values if value < margin]), len(values)

    @property
    def chance(self) -> float:
        wins, ways = self.odds
        return wins / ways


def wager_on(field: Field) -> Wager:
    plan = field.plan()
    return _wager(field.view, plan, field.sums(plan).margin)


def _wager(view: CampaignView, plan: Plan, margin: int) -> Wager:
    if not view.edition.wagers:
        return Wager(margin, {})
    worth = face_down_worth(view.double_suit, plan.face_down).copy()
    for card in view.seen:
        del worth[card]
    return Wager(margin, worth)


def played_out(view: CampaignView, hidden: Card | None) -> tuple[Wager, Sides]:
    """The fight on the field: its wager, and its count once the hidden card is turned."""
    field = Field.present(view)
    plan = field.plan()
    face_up = field.sums(plan)
    return _wager(view, plan, face_up.margin), with_turned(view, plan, face_up, hidden)


def wager(view: CampaignView, *tactics: Card) -> Wager:
    """The fight on the field, as it stands or after playing some tactics from the hand."""
    if tactics:
        held = tuple(card for card in view.tactics if card not in tactics)
        view = view.but(tactics=held, played=view.played + tactics)
    return wager_on(Field.present(view))


def road_chance(view: CampaignView, road: int) -> float:
    """At a fork, how often the party wins the fight down one road with no tactic."""
    followers = view.land.terrain.followers
    if not followers:
        return wager_on(Field.of_road(view, road)).chance
    sides = Field.of_road(view, road, tuple(set(DECK).difference(view.seen))).sums()
    values = sorted(sides.theirs.values[1:])
    margin = sides.margin + sum(values)
    if followers == 1:
        return bisect_left(values, margin) / len(values)
    pairs = sum([bisect_left(values, margin - value, hi=at) for at, value in enumerate(values)])
    return pairs / comb(len(values), 2)
