"""Commander's table, for those who hear it. A fight is told as its count, odds and outcome."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import Card
from game.core.percent import share
from game.core.rules import Event, Status
from game.core.session import Step
from game.core.text import listed, tr, trc
from game.solitaires.commander import fights
from game.solitaires.commander.encounter_map import wording
from game.solitaires.commander.encounter_map.script import UPSET
from game.solitaires.commander.fights import Count, Fight, Outcome
from game.solitaires.commander.rules import (
    ADVANCE,
    BOSS,
    KEEP,
    SWAP,
    Commander,
    CommanderView,
    Dismissed,
    Encountered,
    Fought,
    Phase,
    Recruited,
    split_move,
)
from game.ui.boards.card_names import card_name, suit_name, valued
from game.ui.boards.commentary import BoardCommentary
from game.ui.kit.speech import Manner, Readings


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def party_words(party: Count, double_suit: str) -> str:
    commander, *allies = (valued(each.card, each.value) for each in party.cards)
    words = tr(
        "Your party has {total}. Commander: {commander}. Allies: {allies}. Double suit: {suit}.",
        total=party.total,
        commander=commander,
        allies=listed(allies),
        suit=suit_name(double_suit),
    )
    return joined(words, wording.bonuses(party))


def enemy_words(foe: str, fight: Fight) -> str:
    theirs = fight.theirs
    if not theirs.cards:
        return tr("One enemy, face down.")
    cards = listed(valued(each.card, each.value) for each in theirs.cards)
    words = tr("{foe}, with {total}: {cards}.", foe=foe, total=theirs.total, cards=cards)
    return joined(words, wording.bonuses(theirs), tr("One more is face down.") * bool(fight.outs))


def odds_words(fight: Fight) -> str:
    odds = tr("You win this fight {share} of the time.", share=share(fight.chance))
    return joined(wording.wager(fight), odds * fight.in_doubt)


def count_words(foe: str, fight: Fight) -> str:
    ours = tr("You have {total}.", total=fight.ours.total)
    return joined(ours, enemy_words(foe, fight), odds_words(fight))


def outcome_words(outcome: Outcome) -> str:
    last = outcome.after.theirs.cards[-1]
    turned = tr("The hidden card was the {card}.", card=valued(last.card, last.value))
    upset = joined(wording.exclamation(outcome), wording.odds_met(outcome))
    return joined(
        turned * bool(outcome.before.outs),
        wording.totals(outcome),
        upset * (outcome.surprise >= UPSET),
    )


def recruit_words(recruit: Card, ally: Card | None) -> str:
    if ally is None:
        return tr("The {card} joins your party.", card=card_name(recruit))
    return tr(
        "The {recruit} replaces the {ally}.", recruit=card_name(recruit), ally=card_name(ally)
    )


def swap_words(ally: Card, recruit: Card) -> str:
    return tr(
        "Swap the {ally} for the {recruit}.", ally=card_name(ally), recruit=card_name(recruit)
    )


@dataclass
class CommanderCommentary(BoardCommentary[CommanderView]):
    rules: Commander
    chosen: str | None
    told: str  # What the last thing that was tapped has to say.

    def keys(self) -> str:
        return tr("The number keys tap enemies, and Q, W, E, R, T and Y your allies.")

    @property
    def _fight(self) -> Fight:
        held = split_move(self.chosen or KEEP)[1] if self.view.phase is Phase.FIGHT else ()
        return fights.fight_in(self.rules, self.view, held)

    def readings(self) -> Readings:
        view, rules = self.view, self.rules
        party = party_words(fights.count_party(rules, view), view.double_suit)
        odds = odds_words(self._fight) if view.phase is Phase.FIGHT else ""
        siege = f"{wording.siege(rules, view)}." if rules.siege and not view.at_boss else ""
        wanted = joined(self._how_far(view), odds, *self._situation(), siege)
        return Readings(party, self._after_undo(), wanted)

    def _how_far(self, view: CommanderView) -> str:
        number = view.encounter + (view.phase is Phase.MARCH and view.status is Status.PLAYING)
        return tr("Encounter {number} of {count}.", number=number, count=BOSS)

    def _tell(self, event: Event, step: Step[CommanderView]) -> str:
        view = step.view.shown()
        match event:
            case Encountered():
                fight = fights.fight_in(self.rules, view)
                return joined(self._how_far(view), count_words(wording.foe(view.encounter), fight))
            case Fought(besieged=besieged) if outcome := fights.outcome_of(self.rules, step):
                siege = tr("The siege stands at {total}.", total=view.siege_total)
                return joined(outcome_words(outcome), siege * bool(besieged))
            case Recruited(ally, recruit):
                return recruit_words(recruit, ally)
            case Dismissed() if step.entry and step.entry.auto:
                return tr("None of them would make your party stronger.")
        return ""

    def _after_undo(self) -> str:
        if self.view.phase is Phase.MARCH:
            return tr("No enemy is in sight.")
        return enemy_words(wording.foe(self.view.encounter), self._fight)

    def _situation(self) -> Iterator[str]:
        view, rules = self.view, self.rules
        if view.status is not Status.PLAYING or not self.setting.playable:
            return
        if rules.may_hold_back(view):
            yield tr("Tap allies to hold them back. {outlook}", outlook="").strip()
        elif view.phase is Phase.RECRUIT:
            recruits = (
                tr("{key}: {card}", key=key, card=valued(card, rules.ally_value(view, card)))
                for key, card in enumerate(view.enemies, 1)
            )
            yield tr(
                "Your weakest ally is worth {value}. Recruit by number, or K keeps. {recruits}.",
                value=min(rules.ally_value(view, ally) for ally in view.allies),
                recruits="; ".join(recruits),
            )

    def _remarks(self) -> Iterator[tuple[str, Manner]]:
        if self.chosen and self.view.phase is Phase.FIGHT:
            held = listed(card_name(each.card) for each in self._fight.held)
            words = tr("Held back: {cards}.", cards=held) if held else ""
            yield joined(words, odds_words(self._fight)), Manner.LIVE
        else:
            yield self.told, Manner.LIVE

    def _name_move(self, move: str) -> str:
        verb, cards = split_move(move)
        if verb == SWAP:
            return swap_words(*cards)
        if cards:
            return tr("Hold back the {cards}, and fight.", cards=listed(map(card_name, cards)))
        if move == KEEP:
            return tr("Keep your party.")
        return trc("walk on", "March") if move == ADVANCE else wording.turn(self._fight)
