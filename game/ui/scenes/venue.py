"""Where the game is running, and so what its screens may offer."""

from dataclasses import dataclass

from game.core.rules import AnyRules
from game.rules import GAMES


def _every_preset() -> tuple[AnyRules, ...]:
    return tuple(game.build(preset) for game in GAMES.values() for preset in game.presets)


@dataclass(frozen=True)
class Venue:
    public: bool = False  # A kiosk: no files, no clipboard, no way out, nothing kept for later.
    title: str = ""
    blocked_initials: tuple[str, ...] = ()
    offered: tuple[AnyRules, ...] = _every_preset()  # Each game's first is its default.

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(rules.game for rules in self.offered))

    def rules_for(self, game: str) -> list[AnyRules]:
        return [rules for rules in self.offered if rules.game == game]
