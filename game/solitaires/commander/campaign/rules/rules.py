"""The campaign's two editions as sets of rules, which are presets of Commander.

The content and the moves are imported when a game is played, since the launch needs only names.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from game.core.cards import Card
from game.core.errors import IllegalMoveError
from game.core.options import Choice, Number, Option
from game.core.rules import Event, Preset, Rules, State, Status, require_whole_deck
from game.core.text import phrase, tr
from game.solitaires.commander.campaign.rules import legality, notation
from game.solitaires.commander.campaign.rules.content.commanders import COMMANDERS, KNIGHT
from game.solitaires.commander.campaign.rules.traits import Edition, Hero, Region
from game.solitaires.commander.campaign.rules.view import FIRST_PARTY, HAND, CampaignView, Phase

LEVELS = range(1, 7)
_LEVEL = Number("level", phrase("Level"), LEVELS[0], LEVELS[-1])
_LENGTHS = phrase("Short run"), phrase("Two regions"), phrase("Campaign")


def _by_rank(card: Card) -> int:
    return -card.rank


@dataclass(frozen=True, kw_only=True)
class Campaign(Rules[CampaignView]):
    game = "commander"
    title = phrase("Commander")
    presets: ClassVar[Mapping[str, Preset]] = {
        "campaign": Preset(
            phrase("First campaign"),
            phrase("The campaign's first edition, in which no enemy is face down."),
            offered=False,
        ),
    }
    option_kinds: ClassVar[tuple[Option, ...]] = (_LEVEL,)
    difficulty = "level"

    level: int = 1
    regions: int = len(Region)

    @property
    def edition(self) -> Edition:
        from game.solitaires.commander.campaign.rules.content.editions import EDITIONS

        return EDITIONS[self.preset]

    @property
    def hero(self) -> Hero | None:
        return None

    @property
    def difficulty_label(self) -> str:
        return tr("level {level}", level=self.level)

    def read_move(self, text: str) -> str:
        return notation.read_move(text, self.edition.banners)

    def legal_moves(self, view: CampaignView) -> list[str]:
        return legality.legal_moves(view)

    def report(self, view: CampaignView) -> dict[str, object]:
        return {
            "encounter": view.encounter,
            "party": [str(card) for card in view.party],
            "hearts": view.hearts,
            "tactics": [str(card) for card in view.tactics],
            "banners": [banner.id for banner in view.banners],
        }

    def follow_up(self, view: CampaignView, auto_draw: bool, auto_finish: bool) -> tuple[str, ...]:
        """The march after a choice. After a lost fight the player is left to look at it."""
        idle = view.status is Status.PLAYING and view.phase is Phase.MARCH and not view.enemies
        return (notation.ADVANCE,) if idle else ()

    def evolve(self, state: State[CampaignView], event: Event) -> State[CampaignView]:
        return State(state.deck, self._apply(state.view, event))

    def _lay_out(self, deck: tuple[Card, ...], missing: tuple[Card, ...]) -> CampaignView:
        require_whole_deck(missing)
        hearts = self.edition.levels[self.level - 1].hearts
        hand = HAND + (self.hero.hand if self.hero else 0)
        seen = deck[: FIRST_PARTY + min(hand, HAND)]
        first = sorted(seen, key=_by_rank) if self.edition.best_march else list(seen)
        return CampaignView(
            seen=seen,
            edition=self.edition,
            level=self.level,
            regions=self.regions,
            hero=self.hero,
            party=tuple(sorted(first[:FIRST_PARTY], key=_by_rank)),
            tactics=tuple(first[FIRST_PARTY:]),
            hearts=hearts,
            most_hearts=hearts,
            most_tactics=hand,
        )

    def _decide(self, state: State[CampaignView], move: str) -> tuple[Event, ...]:
        from game.solitaires.commander.campaign.rules.moves import events_of

        if refusal := legality.refusal(state.view, move):
            raise IllegalMoveError(refusal)
        return tuple(events_of(state.view, move, state.unseen))

    def _apply(self, view: CampaignView, event: Event) -> CampaignView:
        from game.solitaires.commander.campaign.rules.moves import apply

        return apply(view, (event,))


@dataclass(frozen=True, kw_only=True)
class Campaign2(Campaign):
    presets: ClassVar[Mapping[str, Preset]] = {
        "campaign-2": Preset(
            phrase("Campaign"),
            phrase("Choose your road through three regions, and beat the boss of each."),
        ),
    }
    option_kinds = (
        _LEVEL,
        Number("regions", phrase("Regions"), 1, len(Region)),
        Choice("commander", phrase("Commander"), tuple(COMMANDERS)),
    )
    sizes = ("regions", "commander")

    commander: str = KNIGHT.id

    @property
    def hero(self) -> Hero:
        return COMMANDERS[self.commander]

    @property
    def name(self) -> str:
        """Each commander and length of run has its own tables, so the name tells them apart."""
        length = tr(_LENGTHS[self.regions - 1])
        return length if self.hero is KNIGHT else f"{length} · {tr(self.hero.name)}"
