"""The replays that ship with the game. They stay out of the database, and so out of history."""

import json
from contextlib import suppress
from pathlib import Path

from game.core.record import Record
from game.resources import ASSETS
from game.storage.replay_file import SUFFIX, ReplayError, read_replay
from game.storage.text import KB, FileError, read_text, write_text

FOLDER = ASSETS / "replays"
VERSION = 1


def shipped_replays() -> dict[str, Record]:
    found = {}
    for path in sorted(FOLDER.glob(f"*{SUFFIX}")):
        with suppress(ReplayError):  # A damaged installation still has a library.
            found[path.stem] = read_replay(path)
    return found


class Showcase:
    """Remembers, by name, which of them the player has deleted or made favourites."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "showcase.json"
        self.deleted: set[str] = set()
        self.favourites: set[str] = set()
        with suppress(FileError, ValueError, TypeError, KeyError, RecursionError):
            kept = json.loads(read_text(self._path, 64 * KB))
            self.deleted = set(map(str, kept["deleted"]))
            self.favourites = set(map(str, kept["favourites"]))

    def save(self) -> None:
        names = {"deleted": sorted(self.deleted), "favourites": sorted(self.favourites)}
        write_text(self._path, json.dumps({"version": VERSION, **names}) + "\n")
