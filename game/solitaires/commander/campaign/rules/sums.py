"""What each card counts for and why, so that a board can show a count without knowing a rule."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from operator import add, floordiv, itemgetter, mul
from typing import NamedTuple

from game.core.cards import DECK, Card
from game.solitaires.commander.campaign.rules.traits import (
    Banner,
    Effect,
    Fight,
    Place,
    Ranks,
    Sign,
    Stage,
    Trait,
    Who,
)
from game.solitaires.commander.campaign.rules.view import CampaignView

_WORK: Mapping[Sign, Callable[[int, int], int]] = {
    Sign.PLUS: add,
    Sign.MINUS: lambda value, amount: max(value - amount, 0),
    Sign.TIMES: mul,
    Sign.DIVIDE: floordiv,
    Sign.PERCENT: lambda value, amount: value + value * amount // 100,
}


def worked(value: int, sign: Sign, amount: int) -> int:
    return _WORK[sign](value, amount)


Note = tuple[int | None, Trait, Sign, int]  # It starts with a card's place, or None for the total.


class Side(NamedTuple):
    """The `notes` are the steps that lead from the cards' ranks to their values and the total."""

    members: tuple[Card, ...]
    values: tuple[int, ...]
    notes: tuple[Note, ...]
    total: int


class Sides(NamedTuple):
    ours: Side
    theirs: Side

    @property
    def margin(self) -> int:
        return self.ours.total - self.theirs.total

    @property
    def won(self) -> bool:
        return self.margin > 0


class _Act(NamedTuple):
    stage: Stage
    source: Trait  # For a repeat, the banner that repeats it.
    effect: Effect
    amount: int
    ours: bool


class Plan(NamedTuple):
    """The effects of one fight, in the order in which they act."""

    face_up: tuple[_Act, ...]
    face_down: tuple[_Act, ...]


class Field(NamedTuple):
    """A fight that may be only supposed."""

    view: CampaignView
    enemies: tuple[Card, ...]
    boss: bool = False
    place: Place | None = None
    played: tuple[Card, ...] = ()

    @classmethod
    def present(cls, view: CampaignView) -> "Field":
        return cls(view, _face_up(view), view.at_boss, view.place, view.played)

    @classmethod
    def of_boss(cls, view: CampaignView) -> "Field":
        """The region's boss fight, if it were fought now with no tactic."""
        return cls(view, view.camp or _face_up(view), boss=True)

    @classmethod
    def of_road(cls, view: CampaignView, road: int, followers: tuple[Card, ...] = ()) -> "Field":
        place = view.land.forks[len(view.roads)][road]
        return cls(view, (view.leaders[road], *followers), place=place)

    def plan(self) -> Plan:
        view = self.view
        land = view.land
        met = [land.terrain, *view.level_rules.traits, land.twist if self.boss else self.place]
        if self.boss and view.in_last_region:
            met.append(land.terrain.last_stand)
        # By suit, so that the order of play makes no difference.
        met += [view.edition.tactics[suit] for suit in sorted(card.suit for card in self.played)]
        return _plan((*view.edition.basics, view.hero), view.banners, view.growth, tuple(met))

    def sums(self, plan: Plan | None = None) -> Sides:
        """Of the cards that are face up."""
        view = self.view
        return _count(view, view.party, self.enemies, plan or self.plan(), self.boss, self.played)


def _face_up(view: CampaignView) -> tuple[Card, ...]:
    return tuple(card for card in view.enemies if card != view.turned)


def fight_sums(view: CampaignView, turned: Card | None = None) -> Sides:
    """The fight on the field, with the tactics played so far and any face-down card supposed."""
    field = Field.present(view)
    plan = field.plan()
    return with_turned(view, plan, field.sums(plan), turned)


def with_turned(view: CampaignView, plan: Plan, face_up: Sides, turned: Card | None) -> Sides:
    if turned is None:
        return face_up
    ours, theirs = face_up
    _, (value,), notes, _ = _count_face_down((turned,), view.double_suit, plan.face_down)
    placed = tuple((len(theirs.members), *note[1:]) for note in notes)
    members, values = (*theirs.members, turned), (*theirs.values, value)
    return Sides(ours, Side(members, values, theirs.notes + placed, theirs.total + value))


def boss_sums(view: CampaignView) -> Sides:
    return Field.of_boss(view).sums()


def road_sums(view: CampaignView, road: int) -> Sides:
    """At a fork, the fight against the leader down one road."""
    return Field.of_road(view, road).sums()


def party_sums(view: CampaignView, party: tuple[Card, ...] | None = None) -> Side:
    """The party on the march, or another in its place."""
    plan = _plan((*view.edition.basics, view.hero), view.banners, view.growth, ())
    return _count(view, party or view.party, (), plan, False, ()).ours


@lru_cache(maxsize=256)
def face_down_worth(double_suit: str, acts: tuple[_Act, ...]) -> dict[Card, int]:
    """What each card of the deck would count for, face down."""
    return dict(zip(DECK, _count_face_down(DECK, double_suit, acts).values, strict=True))


def _count_face_down(cards: tuple[Card, ...], double_suit: str, acts: tuple[_Act, ...]) -> Side:
    theirs = Ranks(cards, [card.rank for card in cards])
    return _perform(Fight(double_suit, theirs=theirs), acts).theirs


def _count(
    view: CampaignView,
    party: tuple[Card, ...],
    enemies: tuple[Card, ...],
    plan: Plan,
    boss: bool,
    played: tuple[Card, ...],
) -> Sides:
    ours = Ranks(party, [card.rank for card in party])
    theirs = Ranks(enemies, [card.rank for card in enemies])
    lost = view.most_hearts - view.hearts
    held = len(view.tactics)
    fight = Fight(party[0].suit, ours, theirs, boss, held, len(played), lost, view.training)
    return _perform(fight, plan.face_up)


def _perform(fight: Fight, acts: tuple[_Act, ...]) -> Sides:
    ranks = fight.theirs, fight.ours
    notes: tuple[list[Note], list[Note]] = [], []
    extras = [0, 0]  # What each side has beyond its cards.
    for _, source, (_, _, sign, pick, times, _), amount, ours in acts:
        if times and not (amount := amount * times(fight)):
            continue
        side, work = ranks[ours], _WORK[sign]
        values = side.values
        if pick is None:
            of_cards = sum(values)
            extras[ours] = work(of_cards + extras[ours], amount) - of_cards
            notes[ours].append((None, source, sign, amount))
        elif values:
            for at in pick(fight, side):
                values[at] = work(values[at], amount)
                notes[ours].append((at, source, sign, amount))
    theirs, party = ranks
    return Sides(
        Side(party.cards, tuple(party.values), tuple(notes[1]), sum(party.values) + extras[1]),
        Side(theirs.cards, tuple(theirs.values), tuple(notes[0]), sum(theirs.values) + extras[0]),
    )


@lru_cache(maxsize=1024)
def _plan(
    basics: tuple[Trait | None, ...],
    banners: tuple[Banner, ...],
    growth: tuple[int, ...],
    met: tuple[Trait | None, ...],
) -> Plan:
    raised = list(_as_raised(banners, growth))
    repeaters = [
        (source, banner.repeats)
        for source, banner, _ in raised
        if banner.repeats
        for _ in range(banner.amount - 1)
    ]
    face_up: list[_Act] = []
    face_down: list[_Act] = []
    for source, trait, times in (*_as_they_are(basics), *raised, *_as_they_are(met)):
        for each in (source, *(other for other, repeats in repeaters if repeats(trait))):
            up, down = _acts(each, trait, times)
            face_up += up
            face_down += down
    by_stage = itemgetter(0)
    return Plan(tuple(sorted(face_up, key=by_stage)), tuple(sorted(face_down, key=by_stage)))


@lru_cache(maxsize=1024)
def _acts(source: Trait, trait: Trait, times: int) -> Plan:
    face_up, face_down = [], []
    for effect in trait.effects if times else ():
        amount = times * (trait.amount if effect.amount is None else effect.amount)
        act = _Act(effect.stage, source, effect, amount, False)
        face_up += [act._replace(ours=True)] * (Who.PARTY in effect.who)
        face_up += [act] * (Who.FACE_UP in effect.who)
        face_down += [act] * (Who.FACE_DOWN in effect.who)
    return Plan(tuple(face_up), tuple(face_down))


def _as_they_are(traits: Iterable[Trait | None]) -> list[tuple[Trait, Trait, int]]:
    return [(trait, trait, 1) for trait in traits if trait]


def _as_raised(
    banners: tuple[Banner, ...], growth: tuple[int, ...]
) -> Iterator[tuple[Banner, Banner, int]]:
    """Each banner, the banner that it acts as, and how many times that one's amount counts."""
    newest = max((at for at, banner in enumerate(banners) if not banner.copies), default=0)
    for at, banner in enumerate(banners):
        model = newest if banner.copies else at
        yield banner, banners[model], growth[model] if banners[model].grows else 1
