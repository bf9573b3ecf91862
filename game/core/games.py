"""The games that are installed, by the names that files and commands give them."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from game.core.deals import Deal, daily_deal, deals_from
from game.core.errors import RulesError, unknown
from game.core.rules import AnyRules, unknown_preset
from game.core.text import phrase


class Daily(NamedTuple):
    """This makes a game's daily deal, from one date until a later `Daily` takes over."""

    rules: AnyRules
    # With this, the deal is the first fair one of those that follow from the day's seed.
    is_fair: Callable[[Any, Deal], bool] | None = None
    since: datetime.date = datetime.date.min
    # For a variant's daily, which runs beside the game's own: its options on each date.
    beside: Callable[[datetime.date], Mapping[str, object]] | None = None
    apart: int = 0  # It is added to the seed, so that two dailies of one day differ.

    def candidates(self, day: datetime.date) -> Iterator[int]:
        seed = self.apart + daily_deal(day).number
        return deals_from(seed) if self.is_fair else iter([seed])

    def deal(self, day: datetime.date) -> Deal:
        rules, deals = self.rules_on(day), map(Deal, self.candidates(day))
        return next(deal for deal in deals if not self.is_fair or self.is_fair(rules, deal))

    def rules_on(self, day: datetime.date) -> AnyRules:
        return self.rules.changed(**self.beside(day)) if self.beside else self.rules


class AtAKiosk(NamedTuple):
    """A kiosk offers this of a game, unless its operator says otherwise."""

    presets: tuple[str, ...] = ()  # Play deals the first. With none, the usual ones are offered.
    sizes: Mapping[str, int] = {}  # These make a game short, and each has a key in the file.


class Game(NamedTuple):
    """This is all that the layers with no screen need to know of a solitaire."""

    kinds: tuple[type[AnyRules], ...]  # The usual rules come first, and then each variant's.
    dailies: tuple[Daily, ...]  # The earliest comes first.
    kiosk: AtAKiosk

    @property
    def rules(self) -> type[AnyRules]:
        return self.kinds[0]

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def title(self) -> str:
        return self.rules.title

    @property
    def presets(self) -> dict[str, type[AnyRules]]:
        """Map every preset, including those of the variants, to the class that plays it."""
        return {name: kind for kind in self.kinds for name in kind.presets}

    def build(
        self, preset: str | None = None, options: Mapping[str, object] | None = None
    ) -> AnyRules:
        """An unknown preset, or an option that the preset cannot take, raises a RulesError."""
        kind = self.rules if preset is None else self.presets.get(preset.strip().lower())
        if kind is None:
            raise unknown_preset(self.title, preset, self.presets)
        return kind.build(preset, options)


GAMES: dict[str, Game] = {}  # The catalogue's `install` fills this, in the menu's order.


def find_game(name: str) -> Game:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise RulesError(unknown(phrase("unknown game {name}"), name, GAMES)) from None
