"""The reason for a move, in facts that the player can check."""

from game.core.cards import Card
from game.core.remarks import Remark, remark
from game.core.text import phrase
from game.solitaires.commander.campaign.engine.options import having_played, rescues, tactic_sets
from game.solitaires.commander.campaign.rules.moves import after
from game.solitaires.commander.campaign.rules.notation import (
    KEEP,
    ROADS,
    TACTIC,
    TAKE,
    TRADE,
    banner_of,
    split_move,
    write,
)
from game.solitaires.commander.campaign.rules.sums import fight_sums, party_sums
from game.solitaires.commander.campaign.rules.traits import Trait
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase
from game.solitaires.commander.campaign.rules.wagers import road_chance, wager
from game.solitaires.commander.engine.explain import totals


def explain(view: CampaignView, move: str, lost: bool) -> Remark:
    verb, cards = split_move(move)
    if lost:
        return remark("Your hearts and tactics are not enough to beat this boss.")
    if view.phase is Phase.MARCH:
        return remark("There is nothing to choose, so go on.")
    if view.face_down:
        return _wager(view, cards)
    if view.phase is Phase.FIGHT:
        return _tactic(view, cards[0]) if cards else _fight(view)
    if view.phase is Phase.FORK:
        return _road(view, ROADS.index(move))
    gain = party_sums(after(view, move)).total - party_sums(view).total
    if view.phase is Phase.BANNER:
        banner = banner_of(move, view.offer)
        now = phrase("Raise the {banner} banner: your party gains {gain} at once.")
        words = now if gain > 0 else phrase("Raise the {banner} banner. {rule}")
        return remark(words, banner=_name(banner), gain=gain, rule=_rule(banner))
    if verb == KEEP:
        return remark("Take nothing: your hand is full, and no recruit would help.")
    if verb in (TAKE, TRADE):
        tactic, words = view.tactic(cards[-1]), phrase("Keep {card} to play as {tactic}. {rule}")
        return remark(words, card=cards[-1], tactic=_name(tactic), rule=_rule(tactic))
    if len(cards) == 1:
        return remark("Recruit {card}: the party gains {gain}.", card=cards[0], gain=gain)
    stronger = phrase("Swap {ally} for {card}: the party gains {gain}.")
    suited = phrase("Swap {ally} for {card}: it gains nothing now, but suits the fights ahead.")
    return remark(stronger if gain > 0 else suited, ally=cards[0], card=cards[1], gain=gain)


def _name(trait: Trait) -> Remark:
    return Remark(trait.name, {})


def _rule(trait: Trait) -> Remark:
    return Remark(trait.rule, trait.figures)


def _road(view: CampaignView, road: int) -> Remark:
    place, chance = view.land.forks[len(view.roads)][road], road_chance(view, road)
    if chance == 1:
        words = phrase("Go by the {place}: you are sure to win there. {guard} joins the boss.")
    elif chance:
        words = phrase(
            "Go by the {place}: you win {share} of the time with no tactic. {guard} joins the boss."
        )
    else:
        words = phrase(
            "Go by the {place}, though it will cost a tactic or a heart. {guard} joins the boss."
        )
    return remark(words, place=_name(place), share=chance, guard=view.leaders[1 - road])


def _wager(view: CampaignView, cards: tuple[Card, ...]) -> Remark:
    now = wager(view).chance
    if cards:
        tactic, then = _name(view.tactic(cards[0])), wager(view, *cards).chance
        if then <= now:
            return remark("Play {tactic}: it pays off later.", tactic=tactic)
        before, later = (Remark("{share}", {"share": chance}) for chance in (now, then))
        words = phrase("Play {tactic}: your odds go from {before} to {after}.")
        return remark(words, tactic=tactic, before=before, after=later)
    if now == 1:
        return remark("Fight: no card can beat you.")
    if any(wager(view, *some).chance > now for some in tactic_sets(view)):
        return remark("Fight at {share}, and save your tactics for a harder fight.", share=now)
    return remark("Fight at {share}: no tactic would help.", share=now)


def _fight(view: CampaignView) -> Remark:
    ours, theirs = sides = fight_sums(view)
    if sides.won or view.hearts == 1:
        return totals(ours.total, theirs.total, view.at_boss, sides.won)
    by_choice, guard_falls = rescues(view), view.at_boss and len(view.enemies) > 1
    if guard_falls and by_choice:
        return remark("Save your tactics. Losing costs a heart, but the strongest guard falls.")
    if guard_falls:
        return remark("You cannot win yet. Losing costs a heart, but the strongest guard falls.")
    if by_choice:
        return remark("Save your tactics for a harder fight: losing this one costs only a heart.")
    return remark("No tactic wins this fight. It will cost a heart.")


def _tactic(view: CampaignView, card: Card) -> Remark:
    tactic = _name(view.tactic(card))
    if view.tactic(card).mends:
        return remark("Play {tactic} to get a heart back.", tactic=tactic)
    with_it = after(view, write(TACTIC, card))
    more = next(iter(rescues(with_it)), ())
    ours, theirs = (side.total for side in fight_sums(having_played(with_it, more)))
    words = phrase("Play {tactic}: then your {ours} beats their {theirs}.")
    if others := [_name(view.tactic(each)) for each in more]:
        words = phrase(
            "Play {tactic}, and {others} after it: then your {ours} beats their {theirs}."
        )
    return remark(words, tactic=tactic, others=others, ours=ours, theirs=theirs)
