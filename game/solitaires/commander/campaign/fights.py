"""The campaign's fights in the figures that all of Commander shares. They need no screen."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from game.core.session import Step
from game.solitaires.commander.campaign.engine.options import tactic_sets
from game.solitaires.commander.campaign.rules.events import Battled
from game.solitaires.commander.campaign.rules.moves import after
from game.solitaires.commander.campaign.rules.notation import ROADS
from game.solitaires.commander.campaign.rules.sums import Side, fight_sums, worked
from game.solitaires.commander.campaign.rules.view import CampaignView
from game.solitaires.commander.campaign.rules.wagers import wager
from game.solitaires.commander.campaign.words.names import step_text
from game.solitaires.commander.fights import (
    DOUBLE_SUIT,
    Cause,
    Change,
    Count,
    Counted,
    Fight,
    Out,
    Outcome,
    share_within,
    unseen_cards,
)


def _changes(value: int, side: Side, place: int | None) -> list[Change]:
    changes = []
    for _, source, sign, amount in (note for note in side.notes if note[0] == place):
        value = worked(value, sign, amount)
        plain = source.id == DOUBLE_SUIT.id
        cause = DOUBLE_SUIT if plain else Cause(source.id, source.name, source.picture)
        changes.append(Change(cause, step_text(sign, amount), value))
    return changes


def count_of(side: Side) -> Count:
    cards = (Counted(it, tuple(_changes(it.rank, side, at))) for at, it in enumerate(side.members))
    changes = _changes(sum(side.values), side, None)
    if changes:  # A turned card joins the total after the bonuses, and is not multiplied by them.
        changes[-1] = changes[-1]._replace(value=side.total)
    return Count(tuple(cards), tuple(changes))


def fight_in(view: CampaignView) -> Fight:
    (ours, theirs), (margin, worth) = fight_sums(view), wager(view)
    outs = tuple(sorted(Out(value, card, value < margin) for card, value in worth.items()))
    followers = 0 if view.at_boss or view.played else view.land.terrain.followers
    earlier = _before_followers(view, margin, theirs.values[-followers:]) if followers else ()
    return Fight(count_of(ours), count_of(theirs), 1, outs, view.at_boss, earlier=earlier)


def _follower_values(view: CampaignView) -> Side:
    """Every unseen card as one more follower of the leader."""
    return fight_sums(view.but(enemies=(view.enemies[0], *unseen_cards(view.seen)))).theirs


def _before_followers(
    view: CampaignView, margin: int, turned: tuple[int, ...]
) -> tuple[float, ...]:
    unseen = _follower_values(view).values[1:]
    rests = (turned[number:] for number in range(len(turned)))
    return tuple(share_within(margin + sum(rest) - 1, unseen + rest, len(rest)) for rest in rests)


@lru_cache(maxsize=4)
def chance_with_tactics(view: CampaignView, road: int) -> float:
    """At a fork, how often the fight down one road can be won by spending what is in hand."""
    met = after(view, ROADS[road])
    sets, followers = tactic_sets(met)[::-1], view.land.terrain.followers
    if not followers:
        return max(wager(met, *cards).chance for cards in sets)
    side = _follower_values(met)
    example = dict(zip(side.values[1:], side.members[1:], strict=True))
    ways = Counter(combinations(sorted(side.values[1:]), followers))
    won = 0
    for values, count in ways.items():
        fought = met.but(enemies=(*met.enemies, *(example[value] for value in values)))
        won += count * any(wager(fought, *cards).chance for cards in sets)
    return won / ways.total()


def outcome_of(step: Step[CampaignView]) -> Outcome | None:
    """How the fight came out, if the move that led to this step was one."""
    sides = next((event.sides for event in step.events if isinstance(event, Battled)), None)
    if sides is None or step.parent is None:
        return None
    before = fight_in(step.parent.view)
    return Outcome(before, Fight(count_of(sides.ours), count_of(sides.theirs), 1, boss=before.boss))


def outcomes(line: Iterable[Step[CampaignView]]) -> dict[int, Outcome]:
    """Every fight of a run, by the number of moves after which it was decided."""
    found = ((position, outcome_of(step)) for position, step in enumerate(line))
    return {position: outcome for position, outcome in found if outcome}
