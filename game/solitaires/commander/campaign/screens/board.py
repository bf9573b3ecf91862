"""The campaign on Commander's board: forks, banners, tactics and hearts."""

from collections.abc import Sequence
from functools import partial

from game.core.cards import SUIT_SYMBOLS, Card
from game.core.rules import Event, Status
from game.core.session import Step
from game.core.text import tr
from game.solitaires.commander.campaign import fights
from game.solitaires.commander.campaign.rules import events
from game.solitaires.commander.campaign.rules.effects import sister_suit
from game.solitaires.commander.campaign.rules.legality import legal_moves, refusal
from game.solitaires.commander.campaign.rules.moves import after
from game.solitaires.commander.campaign.rules.notation import (
    KEEP,
    ROADS,
    SWAP,
    TACTIC,
    TAKE,
    TRADE,
    split_move,
    write,
)
from game.solitaires.commander.campaign.rules.sums import party_sums
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase
from game.solitaires.commander.campaign.screens import choices, hand, offers, wording
from game.solitaires.commander.campaign.screens.art import faces
from game.solitaires.commander.campaign.screens.commentary import CampaignCommentary
from game.solitaires.commander.campaign.screens.land import Surroundings
from game.solitaires.commander.campaign.words.names import name_of, rule_of
from game.solitaires.commander.encounter_map.art import REGION_COLOURS, boss_of
from game.solitaires.commander.encounter_map.board import MarchBoard
from game.solitaires.commander.encounter_map.drama import Newcomer
from game.solitaires.commander.encounter_map.road import START, Journey, Route
from game.solitaires.commander.encounter_map.situation import Order, Showing, Situation, Tag
from game.solitaires.commander.fights import Counted, Outcome
from game.ui.boards.board import Controller, Stat
from game.ui.boards.sprites import Pose
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Point
from game.ui.kit.speech import Commentary, Setting
from game.ui.kit.theme import CORAL, CYAN, GOLD, GREEN, HEADING, LARGE, NORMAL, PINK
from game.ui.kit.words import signed

_BUTTONS = {SWAP: "recruit", TRADE: TAKE}  # A button's id is otherwise the verb of its move.
_OFFERS = 1.45  # The room for banners or roads, beside that for the party.


def _journey(view: CampaignView, chosen: str | None) -> Journey:
    if not view.lands:
        region = view.edition.terrains[0].region
        return Journey(Route((region,), (("signpost",),) * view.edition.forks, "castle"))
    land, fork = view.land, len(view.roads)
    stops = tuple(tuple(place.picture for place in places) for places in land.forks)
    route = Route((land.region,), stops, "victory" if view.region_cleared else boss_of(land.region))
    if view.at_boss or view.leaders:
        distance = route.halt(fork) if view.at_boss else fork
    else:
        distance = route.halt(fork - 1, view.roads[-1]) if fork else START
    ways = (*view.roads, ROADS.index(chosen)) if chosen in ROADS else view.roads
    passed = fork - (view.phase is Phase.FIGHT and not view.at_boss)
    won = [fought.won for fought in view.fights if not fought.boss]
    return Journey(route, ways, distance, tuple(won[len(won) - passed :]), chosen in ROADS)


def _double_suits(view: CampaignView) -> str:
    """A commander may double a second suit."""
    hero, suit = view.hero, view.double_suit
    sisters = hero and any(effect.pick is sister_suit for effect in hero.effects)
    colour = next(pair for pair in ("CS", "DH") if suit in pair)
    return "".join(SUIT_SYMBOLS[each] for each in (colour if sisters else suit))


def _newcomer(view: CampaignView) -> Newcomer:
    terrain = view.land.terrain if view.lands else view.edition.terrains[0]
    region = terrain.region
    if view.at_boss:
        return Newcomer(
            boss_of(region), wording.boss_name(region), wording.named_rule(view.land.twist)
        )
    return Newcomer(terrain.picture, name_of(terrain), rule_of(terrain), REGION_COLOURS[region])


def _as_recruit(view: CampaignView, card: Card) -> Counted:
    party = fights.count_of(party_sums(after(view, choices.joining(view, card))))
    return next(each for each in party.cards if each.card == card)


def _orders(view: CampaignView, move: str | None) -> list[Order]:
    """K skips a prize, whichever button does that, and F presses the one beside the gold one."""
    if move is None:
        return [Order(legal_moves(view)[0], wording.command(view, None), None)]
    orders = []
    for each in (move, *choices.others(view, move)):
        verb, key = split_move(each)[0], "k" if each == KEEP else "f" * (each != move)
        orders.append(Order(_BUTTONS.get(verb, verb), wording.command(view, each), each, key))
    return orders


class CampaignBoard(MarchBoard[CampaignView]):
    def stats(self) -> Sequence[Stat]:
        double = Stat(tr("Double"), f"{_double_suits(self.view)} ×2", PINK)
        return double, Stat(tr("Encounter"), f"{self.view.encounter}/{self.view.encounters}")

    def _commentary(self, setting: Setting) -> Commentary:
        setting = setting._replace(behind=self.busy)
        return CampaignCommentary(self._shown_step, setting, self._chosen, self._told)

    def _outcome(self, step: Step[CampaignView]) -> Outcome | None:
        return fights.outcome_of(step)

    def _describe(self, step: Step[CampaignView], chosen: str | None) -> Situation:
        view = step.view
        party, playing = fights.count_of(party_sums(view)), view.status is Status.PLAYING
        prizes = view.enemies if view.phase is Phase.PRIZE else ()
        fight = fights.fight_in(view) if view.phase is Phase.FIGHT else None
        gains = view.phase in (Phase.PRIZE, Phase.BANNER)
        told = chosen and chosen != choices.obvious(view) and wording.about(view, chosen)
        return Situation(
            journey=_journey(view, chosen)._replace(marker=view.hero.id if view.hero else "knight"),
            region=view.land.region if view.lands else view.edition.terrains[0].region,
            suit=view.double_suit,
            faces=faces(view),
            party=party,
            coming=party.total + (choices.gain(view, chosen) if chosen and gains else 0),
            foe=wording.foe(view),
            newcomer=_newcomer(view),
            prompt=(told or wording.prompt(view)) if playing else "",
            orders=_orders(view, chosen or choices.obvious(view)) if playing else (),
            aftermath=wording.aftermath(step),
            fight=fight,
            beaten=[_as_recruit(view, card) for card in prizes],
            room=len(view.party) * _OFFERS if view.lands and not (prizes or fight) else 0,
            hand=view.most_tactics,
            lit=choices.cards_of(chosen),
            tags={c: Tag.of_gain(choices.gain(view, choices.joining(view, c))) for c in prizes},
            badges={card: view.tactic(card).picture for card in prizes},
        )

    def _obvious(self, lesson: bool) -> str | None:
        return choices.obvious(self.view)

    def _foregone(self, view: CampaignView) -> str | None:
        return choices.foregone(view)

    def _perform(self, happened: Sequence[Event]) -> float:
        seconds, now, effects = super()._perform(happened), self.now, self.effects
        lands = max(now, self._script.blow + 0.3)
        for event in happened:
            match event:
                case events.BannerRaised(banner):
                    self.cue("complete")
                    effects.sparks(banner.id, now, GOLD, 24, 90)
                case events.TacticPlayed(_, tactic):
                    self.cue("siege")
                    effects.word("odds", now, CYAN, name_of(tactic), HEADING)
                case events.HeartsChanged(amount):
                    self.cue("recruit" if amount > 0 else "siege", lands - now)
                    effects.sparks("hearts", lands, PINK if amount > 0 else CORAL, 16, 70)
                    effects.word("hearts", lands, PINK, f"{signed(amount)} ♥", LARGE)
                case events.Grew(banner):
                    effects.sparks(banner.id, lands, GREEN, 12, 50)
                case events.Trained(amount):
                    effects.word(self.view.party[0], lands, GREEN, signed(amount), NORMAL)
                case events.Joined(card) | events.TacticTaken(card):
                    self.cue("recruit")
                    effects.sparks(card, now + 0.15, GREEN, 16, 80)
        return seconds

    # Input

    def _after_tap(self, chosen: str | None, card: Card) -> str | None:
        return choices.after_tap(self.view, chosen, card)

    def _tap_card(self, chosen: str | None, card: Card, words: str) -> None:
        view = self.view
        if card == view.party[0] and view.hero:
            words = f"{words} {wording.named_rule(view.hero)}"
        super()._tap_card(
            chosen, card, "" if self._after_tap(chosen, card) and card in view.enemies else words
        )

    def _choose(self, player: Controller, move: str) -> None:
        """A second tap confirms."""
        if move == self._chosen:
            player.play(move)
        else:
            self._chosen = move
            self._tell("")

    def _tap_tactic(self, showing: Showing, card: Card) -> None:
        view, move, player = self.view, write(TACTIC, card), showing.player
        assert player
        if view.phase is not Phase.FIGHT:
            self._chosen = self._after_tap(showing.chosen, card) or self._chosen
            self._tell(wording.named_rule(view.tactic(card)))
        elif reason := refusal(view, move):
            player.refuse(reason)
        else:
            self._choose(player, move)

    def _drop(self, showing: Showing, card: Card, other: Card | None, point: Point) -> None:
        view, layout, player = self.view, showing.layout, showing.player
        assert player
        if card in view.enemies and layout.hand.contains(point):
            player.play(choices.keeping(view, card) or write(TAKE, card))
        elif other and (other in view.party) != (card in view.party) and not choices.has_room(view):
            player.play(write(SWAP, *((card, other) if card in view.party else (other, card))))
        elif card in view.enemies and layout.party.contains(point):
            player.play(choices.joining(view, card))
        else:
            player.refuse(tr("Drop the card on your party, or among your tactics."))

    # Drawing

    def _draw_own(self, frame: Frame, showing: Showing) -> Sequence[Pose]:
        view, layout, chosen, player = self.view, showing.layout, showing.chosen, showing.player
        around = Surroundings(frame, showing, view, self._tell if player else None, self.anchors)
        rail, held = layout.rail, layout.hand
        if frame.portrait:
            hearts, held = held.cut_left(22 * view.most_hearts, 4)
        else:
            hearts, rail = rail.cut_left(rail.h * 0.68 * view.most_hearts, 8)
        if not showing.staged:
            around.draw_map(
                after(view, chosen) if chosen and view.phase is not Phase.MARCH else view
            )
        around.draw_hearts(hearts)
        around.draw_rail(rail, self._script)
        tap = partial(self._tap_tactic, showing) if player else None
        odds = showing.staged and not self.busy
        cells = hand.draw_hand(frame, held, view, choices.cards_of(chosen), tap, odds)
        self.anchors |= {card: cell.centre for card, cell in cells.items()}
        choose = partial(self._choose, player) if player else None
        if view.phase is Phase.BANNER and not showing.staged:
            offers.draw_banners(frame, layout.enemy, view, chosen, choose)
        elif view.phase is Phase.FORK:
            boxes, looks = (
                offers.draw_roads(frame, layout.enemy, view, chosen, choose),
                showing.situation.faces,
            )
            leaders = zip(view.leaders, boxes, strict=True)
            return [
                Pose(view.seen.index(card), card, box, face=looks[card]) for card, box in leaders
            ]
        return ()
