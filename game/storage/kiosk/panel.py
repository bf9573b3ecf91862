"""What the operator changes at the panel. It is kept in the data folder, where the kiosk may write.

Each change is stored beside what the settings file said then, and lapses once the file says
something else: whichever was changed last holds.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.games import GAMES
from game.core.rules import AnyRules
from game.storage.kiosk.config import KioskConfig
from game.storage.text import KB, FileError, read_text, write_text

FILE_NAME = "kiosk-panel.json"


class PanelChoices:
    def __init__(self, config: KioskConfig, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self.volume, self.games = config.volume, config.games
        self._rules = config.offered + config.withheld
        self._file = self._values()
        with suppress(FileError, ValueError, LookupError, TypeError, RecursionError):
            self._take(json.loads(read_text(self._path, KB)))

    def _values(self) -> dict[str, object]:
        return {"volume": self.volume, "games": self.games}

    def _take(self, stored: Any) -> None:
        held = {key for key, value in self._file.items() if stored["file"][key] == value}
        volume, games = stored["panel"]["volume"], stored["panel"]["games"]
        if "volume" in held and volume in range(101):
            self.volume = int(volume)
        if "games" in held:
            self.games = [game for game in games if game in GAMES] or self.games
        if held != self._file.keys():  # Or the choice would revive if the file were changed back.
            self.change(self.volume, self.games)

    @property
    def offered(self) -> tuple[AnyRules, ...]:
        return tuple(rules for game in self.games for rules in self._rules if rules.game == game)

    @property
    def changed(self) -> bool:
        return self._values() != self._file

    def change(self, volume: int, games: Sequence[str]) -> None:
        """A change that cannot be saved raises a FileError, but holds until the kiosk stops."""
        self.volume, self.games = volume, list(games)
        write_text(self._path, json.dumps({"panel": self._values(), "file": self._file}) + "\n")
