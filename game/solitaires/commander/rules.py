"""Commander, designed by Hunter Davis: a party marches through seven encounters."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from typing import ClassVar, Self

from game.core.cards import DECK, Card, parse_cards, squeeze
from game.core.errors import IllegalMoveError, NotationError, RulesError, quoted
from game.core.options import Choice, Number, Numbers, Switch
from game.core.rules import (
    Ended,
    Event,
    Preset,
    Rules,
    Scored,
    State,
    Status,
    View,
    require_whole_deck,
)
from game.core.text import phrase, tr

LEVELS = range(1, 7)
GROUPS = 6
BOSS = GROUPS + 1
ADVANCE, FIGHT, KEEP, SWAP = "advance", "fight", "keep", "swap"

FIGHT_POINTS = 100  # For each level.
MARGIN_POINTS = 10  # For each point of margin, and each point sent to the siege.
WIN_POINTS = 500  # For each level.


def swap(ally: Card, enemy: Card) -> str:
    return f"{SWAP} {ally} {enemy}"


def fight(held: Iterable[Card] = ()) -> str:
    return " ".join([FIGHT, *map(str, sorted(held))])


def split_move(move: str) -> tuple[str, tuple[Card, ...]]:
    """A canonical move's verb and cards."""
    verb, _, cards = move.partition(" ")
    return verb, parse_cards(cards) if cards else ()


class Phase(StrEnum):
    MARCH = "march"
    FIGHT = "fight"
    RECRUIT = "recruit"


_NEXT = {
    Phase.MARCH: phrase("Advance to the next encounter first."),
    Phase.FIGHT: phrase("Fight this encounter first."),
    Phase.RECRUIT: phrase("Swap an ally or keep your party first."),
}


@dataclass(frozen=True, slots=True)
class Encountered(Event):
    enemies: tuple[Card, ...]
    face_down: int


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Fought(Event):
    party_total: int
    enemy_total: int
    won: bool
    held: tuple[Card, ...]
    besieged: int  # What the held allies add to the siege total.


@dataclass(frozen=True, slots=True)
class Recruited(Event):
    ally: Card
    recruit: Card


@dataclass(frozen=True, slots=True)
class Dismissed(Event):
    """The beaten group leaves the field."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CommanderView(View):
    party: tuple[Card, ...]  # The commander first.
    double_suit: str
    phase: Phase = Phase.MARCH
    encounter: int = 0  # The last one dealt.
    enemies: tuple[Card, ...] = ()  # Those that are face up.
    face_down: int = 0
    outcome: Fought | None = None  # The fight against the enemies now on the field.
    siege_total: int = 0
    discards: tuple[Card, ...] = ()

    @property
    def allies(self) -> tuple[Card, ...]:
        return self.party[1:]

    @property
    def at_boss(self) -> bool:
        return self.encounter == BOSS

    def cards(self) -> tuple[Card, ...]:
        return self.party + self.enemies + self.discards

    def shown(self) -> Self:
        """The last enemy lies face down until the fight, even where `advance` has dealt it."""
        if self.phase is not Phase.FIGHT or self.face_down:
            return self
        return replace(self, enemies=self.enemies[:-1], seen=self.seen[:-1], face_down=1)


@dataclass(frozen=True, kw_only=True)
class Commander(Rules[CommanderView]):
    game = "commander"
    title = phrase("Commander")
    presets: ClassVar[Mapping[str, Preset]] = {
        "standard": Preset(
            phrase("Standard"), phrase("The double suit counts twice for both sides.")
        ),
        "siege": Preset(
            phrase("Siege"),
            phrase("The game of skill: hold allies back to wear the castle down."),
            {"boss_multiplier": 5, "siege": True},
        ),
        "designer": Preset(
            phrase("Designer"),
            phrase("Ties win, the commander never doubles, and the boss is a rank higher."),
            {"commander_double": False, "ties_win": True, "boss_offset": 1},
            offered=False,
        ),
        "literal": Preset(
            phrase("Literal"),
            phrase("Enemies outside the double suit count twice. Brutal."),
            {"enemy_double": "other"},
            offered=False,
        ),
    }
    option_kinds = (
        Number("level", phrase("Level"), LEVELS[0], LEVELS[-1]),
        Choice("enemy_double", phrase("Enemies that double"), ("match", "other", "none")),
        Switch("commander_double", phrase("Commander doubles")),
        Switch("ties_win", phrase("Ties win")),
        Number("boss_multiplier", phrase("Boss multiplier"), 0, 1000),
        Number("boss_offset", phrase("Boss rank offset"), -100, 100),
        Numbers("groups", phrase("Group sizes"), GROUPS),
        Switch("siege", phrase("Siege")),
    )
    difficulty = "level"

    level: int = 3
    enemy_double: str = "match"
    commander_double: bool = True
    ties_win: bool = False
    boss_multiplier: int = 3
    boss_offset: int = 0
    groups: tuple[int, ...] = (0, 0, 1, 1, 2, 2)
    siege: bool = False

    def __post_init__(self) -> None:
        for number, size in enumerate(self.group_sizes, 1):
            if size < 1:
                raise RulesError(
                    tr(
                        "group {number} is empty at level {level}: raise its offset "
                        "to {least} or more, or raise the level",
                        number=number,
                        level=self.level,
                        least=1 - self.level,
                    )
                )
        needed = 1 + self.level + sum(self.group_sizes) + 1
        if needed > len(DECK):
            raise RulesError(
                tr(
                    "these rules need {needed} cards at level {level} and the deck has "
                    "{deck}: take {excess} from the groups, or lower the level",
                    needed=needed,
                    level=self.level,
                    deck=len(DECK),
                    excess=needed - len(DECK),
                )
            )

    @property
    def difficulty_label(self) -> str:
        return tr("level {level}", level=self.level)

    @property
    def group_sizes(self) -> tuple[int, ...]:
        return tuple(self.level + offset for offset in self.groups)

    def ally_value(self, view: CommanderView, card: Card) -> int:
        """What a card is worth in the party, or would be as a recruit."""
        exempt = card == view.party[0] and not self.commander_double
        return card.rank * (2 if card.suit == view.double_suit and not exempt else 1)

    def enemy_value(self, view: CommanderView, card: Card) -> int:
        """What a card is worth as one of a group of enemies."""
        doubled = "match" if card.suit == view.double_suit else "other"
        return card.rank * (2 if self.enemy_double == doubled else 1)

    def boss_value(self, card: Card) -> int:
        return self.boss_multiplier * self.level * (card.rank + self.boss_offset)

    def party_total(self, view: CommanderView, held: tuple[Card, ...] = ()) -> int:
        total = sum(self.ally_value(view, card) for card in view.party if card not in held)
        return total + (view.siege_total if view.at_boss else 0)

    def enemy_total(self, view: CommanderView) -> int:
        """The worth of the enemies that are face up."""
        if view.at_boss:
            return sum(map(self.boss_value, view.enemies))
        return sum(self.enemy_value(view, card) for card in view.enemies)

    def beats(self, party_total: int, enemy_total: int) -> bool:
        return party_total >= enemy_total if self.ties_win else party_total > enemy_total

    def gain(self, view: CommanderView, ally: Card, recruit: Card) -> int:
        return self.ally_value(view, recruit) - self.ally_value(view, ally)

    def may_hold_back(self, view: CommanderView) -> bool:
        return self.siege and view.phase is Phase.FIGHT and not view.at_boss

    def read_move(self, text: str) -> str:
        squeezed = squeeze(text).lower()
        if squeezed in (ADVANCE, FIGHT, KEEP):
            return squeezed
        if squeezed.startswith(FIGHT):
            return fight(parse_cards(squeezed.removeprefix(FIGHT).upper()))
        if squeezed.startswith(SWAP):
            cards = parse_cards(squeezed.removeprefix(SWAP).upper())
            if len(cards) == 2:
                return swap(*cards)
        raise NotationError(
            f"{quoted(text)} is not a Commander move: write advance, fight, keep or swap 4C QH"
        )

    def legal_moves(self, view: CommanderView) -> list[str]:
        if view.status is not Status.PLAYING:
            return []
        if view.phase is Phase.MARCH:
            return [ADVANCE]
        if view.phase is Phase.RECRUIT:
            return [KEEP, *(swap(ally, enemy) for ally in view.allies for enemy in view.enemies)]
        most = self.level if self.may_hold_back(view) else 0
        return [fight(held) for n in range(most + 1) for held in combinations(view.allies, n)]

    def follow_up(self, view: CommanderView, auto_draw: bool, auto_finish: bool) -> tuple[str, ...]:
        return (ADVANCE,) if view.phase is Phase.MARCH and view.encounter else ()

    def report(self, view: CommanderView) -> dict[str, object]:
        return {"encounter": view.encounter, "party": [str(card) for card in view.party]}

    def _lay_out(self, deck: tuple[Card, ...], missing: tuple[Card, ...]) -> CommanderView:
        require_whole_deck(missing)
        party = deck[: 1 + self.level]
        return CommanderView(seen=party, party=party, double_suit=party[-1].suit)

    def _decide(self, state: State[CommanderView], move: str) -> tuple[Event, ...]:
        view = state.view
        verb, cards = split_move(move)
        if view.phase is not {ADVANCE: Phase.MARCH, FIGHT: Phase.FIGHT}.get(verb, Phase.RECRUIT):
            raise IllegalMoveError(tr(_NEXT[view.phase]))
        if verb == ADVANCE:
            if view.encounter == GROUPS:
                return (Encountered(state.unseen[:1], 0),)
            face_down = int(self.siege)
            face_up = self.group_sizes[view.encounter] - face_down
            return (Encountered(state.unseen[:face_up], face_down),)
        if verb == FIGHT:
            return self._fight(state, cards)
        if verb == KEEP:
            return (Dismissed(),)
        ally, recruit = cards
        self._check_ally(view, ally, tr("The commander is never swapped."))
        if recruit not in view.enemies:
            raise IllegalMoveError(tr("{card} is not one of the beaten enemies.", card=recruit))
        return Recruited(ally, recruit), Dismissed()

    def _check_ally(self, view: CommanderView, card: Card, if_commander: str) -> None:
        if card == view.party[0]:
            raise IllegalMoveError(if_commander)
        if card not in view.allies:
            raise IllegalMoveError(tr("{card} is not in the party.", card=card))

    def _fight(self, state: State[CommanderView], held: tuple[Card, ...]) -> tuple[Event, ...]:
        view = state.view
        if held and not self.may_hold_back(view):
            raise IllegalMoveError(
                tr("The whole party fights the boss.")
                if self.siege
                else tr("Only Siege has holding back.")
            )
        for card in held:
            self._check_ally(view, card, tr("The commander always fights."))
            if held.count(card) > 1:
                raise IllegalMoveError(tr("{card} is held back twice.", card=card))
        events: list[Event] = []
        if view.face_down:
            events.append(Revealed(state.unseen[: view.face_down]))
            view = self._apply(view, events[0])
        ours, theirs = self.party_total(view, held), self.enemy_total(view)
        if not self.beats(ours, theirs):
            return *events, Fought(ours, theirs, False, held, 0), Ended(Status.LOST)
        besieged = sum(self.ally_value(view, card) for card in held)
        events.append(Fought(ours, theirs, True, held, besieged))
        events.append(
            Scored(FIGHT_POINTS * self.level + MARGIN_POINTS * (ours - theirs + besieged))
        )
        if view.at_boss:
            events += [Scored(WIN_POINTS * self.level), Ended(Status.WON)]
        return tuple(events)

    def _apply(self, view: CommanderView, event: Event) -> CommanderView:
        match event:
            case Encountered(enemies, face_down):
                return replace(
                    view,
                    phase=Phase.FIGHT,
                    encounter=view.encounter + 1,
                    enemies=enemies,
                    face_down=face_down,
                    seen=view.seen + enemies,
                )
            case Revealed(cards):
                enemies, seen = view.enemies + cards, view.seen + cards
                return replace(view, enemies=enemies, face_down=0, seen=seen)
            case Fought():
                siege_total = view.siege_total + event.besieged
                return replace(view, phase=Phase.RECRUIT, outcome=event, siege_total=siege_total)
            case Recruited(ally, recruit):
                return replace(
                    view,
                    party=tuple(recruit if card == ally else card for card in view.party),
                    enemies=tuple(ally if card == recruit else card for card in view.enemies),
                )
            case Dismissed():
                discards = view.discards + view.enemies
                return replace(view, phase=Phase.MARCH, enemies=(), outcome=None, discards=discards)
        return view
