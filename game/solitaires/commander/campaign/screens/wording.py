"""What the campaign's board says."""

from game.core.cards import SUIT_SYMBOLS
from game.core.rules import Status
from game.core.session import Step
from game.core.text import listed, phrase, tr, trc
from game.solitaires.commander.campaign.engine.options import mends, rescues
from game.solitaires.commander.campaign.fights import fight_in
from game.solitaires.commander.campaign.rules import notation, wagers
from game.solitaires.commander.campaign.rules.events import GuardFell
from game.solitaires.commander.campaign.rules.notation import ROADS, banner_of, split_move
from game.solitaires.commander.campaign.rules.sums import boss_sums
from game.solitaires.commander.campaign.rules.traits import Place, Region, Trait
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase
from game.solitaires.commander.campaign.screens import choices
from game.solitaires.commander.campaign.words.names import name_of, rule_of
from game.solitaires.commander.campaign.words.teaching import lesson
from game.solitaires.commander.encounter_map.wording import turn, wager
from game.ui.kit.words import signed

_BOSSES = {
    Region.VALE: phrase("Bramble King"),
    Region.MARSH: phrase("Bog Witch"),
    Region.PEAKS: phrase("Ember Dragon"),
}


def boss_name(region: Region) -> str:
    return tr(_BOSSES[region])


def foe(view: CampaignView) -> str:
    return boss_name(view.land.region) if view.at_boss else tr("Enemy")


def named_rule(trait: Trait) -> str:
    return tr("{name}: {rule}", name=name_of(trait), rule=rule_of(trait))


def place_rule(view: CampaignView, place: Place) -> str:
    """A shrine also names the banners that a win there would offer."""
    offer = tr("Banners: {names}.", names=listed(map(name_of, view.land.shrine)))
    return f"{rule_of(place)} {offer}" if place.gives_banner else rule_of(place)


def boss_outlook(view: CampaignView) -> str:
    ours, theirs = boss_sums(view)
    outlook = tr(
        "The {boss} has {theirs} so far, with {cards}. You would have {ours}.",
        boss=boss_name(view.land.region),
        theirs=theirs.total,
        cards=" ".join(card.label for card in theirs.members),
        ours=ours.total,
    )
    return f"{named_rule(view.land.twist)} {outlook}"


def command(view: CampaignView, move: str | None) -> str:
    """The words on the button that makes a move, or that waits for one to be chosen."""
    if move is None:
        return tr("Tap a banner") if view.phase is Phase.BANNER else tr("Tap a road")
    verb, cards = split_move(move)
    match verb:
        case notation.ADVANCE:
            return trc("walk on", "March")
        case notation.FIGHT:
            fight = fight_in(view)
            return turn(fight) if fight.chance else tr("Fight and lose")
        case notation.KEEP:
            return trc("take no prize", "Skip")
        case notation.BANNER:
            return tr("Raise the {banner}", banner=name_of(banner_of(move, view.offer)))
        case notation.ROAD:
            place = view.land.forks[len(view.roads)][ROADS.index(move)]
            return tr("To the {place}", place=name_of(place))
        case notation.TRADE:
            old, new = (name_of(view.tactic(card)) for card in cards)
            return tr("Drop {old} for {new}", old=old, new=new)
        case notation.TACTIC | notation.TAKE:
            words = (
                phrase("Play {tactic}") if verb == notation.TACTIC else phrase("Keep as {tactic}")
            )
            return tr(words, tactic=name_of(view.tactic(cards[0])))
    # Translators: a button. The gain is a signed number, such as +7.
    return tr("Recruit {gain}", gain=signed(choices.gain(view, move)))


def about(view: CampaignView, move: str) -> str:
    """What a chosen move would do."""
    verb, cards = split_move(move)
    match verb:
        case notation.BANNER:
            return named_rule(banner_of(move, view.offer))
        case notation.ROAD:
            guard = view.leaders[1 - ROADS.index(move)]
            place = view.land.forks[len(view.roads)][ROADS.index(move)]
            words = tr("The {card} on the other road will join the boss.", card=guard.label)
            return place_rule(view, place) if place.gives_banner else words
        case notation.TACTIC | notation.TAKE | notation.TRADE:
            return named_rule(view.tactic(cards[-1]))
        case notation.SWAP:
            words = phrase("{recruit} takes the place of {ally}. Tap another ally to change that.")
            return tr(words, ally=cards[0].label, recruit=cards[1].label)
    return tr("{card} joins your party.", card=cards[0].label) if cards else ""


def prompt(view: CampaignView) -> str:
    verb, cards = split_move(choices.obvious(view) or notation.ADVANCE)
    if verb == notation.TACTIC and view.face_down and not wagers.wager(view, *cards).chance:
        return tr("It takes more than one tactic to give you a chance.")
    if verb != notation.KEEP and (taught := lesson(view)):
        return taught
    if verb == notation.TAKE and view.prizes == 1:
        return tr("Your prize can be a tactic. {rule}", rule=named_rule(view.tactic(cards[0])))
    if view.phase is Phase.BANNER:
        return tr(
            "{rule} Choose a banner to keep.", rule="" if view.roads else rule_of(view.land.terrain)
        ).strip()
    if view.phase is Phase.FORK:
        return tr("Choose a road. Whoever you avoid will join the boss.")
    if view.phase is Phase.FIGHT:
        return outlook(view)
    if view.phase is Phase.MARCH:
        opening = phrase("Your cards add up, and {suit} counts double. The greater total wins.")
        return "" if view.lands else tr(opening, suit=SUIT_SYMBOLS[view.double_suit])
    return _prize(view)


def _prize(view: CampaignView) -> str:
    """It names only what is worth taking and can be taken."""
    recruit = any(choices.gain(view, choices.joining(view, card)) > 0 for card in view.enemies)
    if not any(choices.keeping(view, card) for card in view.enemies):
        none = phrase("None of them would make your party stronger.")
        return tr("Your prize: recruit an enemy.") if recruit else tr(none)
    if choices.obvious(view) == notation.KEEP:
        return tr("No recruit would help. Tap an enemy to trade a tactic for it, or skip.")
    if view.prizes > 1:
        return tr("Two prizes! Recruit an enemy, or keep one as a tactic.")
    return tr("Your prize: recruit an enemy, or keep one as a tactic.")


def aftermath(step: Step[CampaignView]) -> str:
    """What a fight has cost."""
    view, before = step.view, (step.parent or step).view
    if view.status is Status.LOST:
        return tr("That was your last heart.")
    if any(isinstance(event, GuardFell) for event in step.events):
        return tr("You lose a heart, but the strongest guard falls.")
    return tr("You lose a heart.") if view.hearts < before.hearts else ""


def outlook(view: CampaignView) -> str:
    fight = fight_in(view)
    if fight.chance:
        return wager(fight)
    if view.face_down:
        return (
            tr("No card can save you. Play a tactic, or lose a heart.")
            if view.tactics
            else wager(fight)
        )
    if rescues(view):
        words = phrase("You need {more} more. Play a tactic, or lose a heart.")
    elif view.hearts == 1 and mends(view):
        words = phrase("You need {more} more. Play Mend first, or you lose your last heart.")
    else:
        return wager(fight)
    return tr(words, more=1 - fight.margin)
