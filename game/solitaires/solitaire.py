"""The one value by which a solitaire joins the program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from game.core.command import Listing
from game.core.games import GAMES, AtAKiosk, Daily, Game
from game.core.rules import Rules, V
from game.engine.engines import ENGINES
from game.story.registry import TELLERS
from game.ui.boards.screens import SCREENS, Screens
from game.ui.scenes.additions import ADDITIONS, COMPANIONS, Additions

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.storage.store import Store
    from game.story.teller import Teller
    from game.ui.scenes.table.companion import Companion


@dataclass(frozen=True)
class Variant(Generic[V]):
    """One class of rules, with the screens and the engine that serve it."""

    rules: type[Rules[V]]
    screens: Screens[V]
    engine: Callable[[], "Engine[V]"] | None = None
    companion: Callable[[], "type[Companion[V]]"] | None = None
    teller: Callable[[], "type[Teller[V]]"] | None = None


@dataclass(frozen=True)
class Solitaire:
    variants: Sequence[Variant[Any]]  # The first is the game as it is usually played.
    dailies: Sequence[Daily]  # The earliest comes first. A released one never changes.
    additions: Callable[[], Additions] | None = None
    commands: Mapping[str, Listing] = field(default_factory=dict)
    figures: Callable[["Store"], Mapping[str, object]] = lambda _: {}  # For `longodds stats`.
    kiosk: AtAKiosk = field(default_factory=AtAKiosk)

    def install(self) -> None:
        """Hand each layer its part, since no shared layer may import a solitaire."""
        kinds = tuple(variant.rules for variant in self.variants)
        game = Game(kinds, tuple(self.dailies), self.kiosk)
        GAMES[game.name] = game
        for variant in self.variants:
            SCREENS[variant.rules] = variant.screens
            if variant.engine:
                ENGINES[variant.rules] = variant.engine
            if variant.companion:
                COMPANIONS[variant.rules] = variant.companion
            if variant.teller:
                TELLERS[variant.rules] = variant.teller
        if self.additions:
            ADDITIONS[game.name] = self.additions
