"""The replays that ship with the game. They stay out of the database, and so out of history."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.core.errors import LongOddsError
from game.core.record import Aid, Record
from game.core.rules import Status
from game.core.slices import finish
from game.resources import ASSETS
from game.storage.journal import topics
from game.storage.journal.database import Database
from game.storage.journal.facts import Kind
from game.storage.notes import Notes

FOLDER, INDEX = ASSETS / "replays", ASSETS / "replays.json"


class Shipped(NamedTuple):
    record: Record
    status: Status
    score: int
    story: object


@cache
def shipped_games() -> dict[str, Shipped]:
    """The index says how each game ended, so listing them plays none of them through."""
    from game.storage.replay_data import record_from_data

    games = {}
    with suppress(LongOddsError, OSError, ValueError):  # A damaged copy still has a library.
        for name, (status, score, story) in json.loads(INDEX.read_bytes()).items():
            data = json.loads((FOLDER / f"{name}.longodds").read_bytes())
            record = finish(record_from_data(data, lambda warning: None)).with_aid(Aid.ENGINE)
            games[name] = Shipped(record, Status(status), score, story)
    return games


def credited(path: Path, record: Record) -> Record:
    """A replay file cannot say who played, so a shipped one is known by where it lies."""
    return record.with_aid(Aid.ENGINE) if path.absolute().parent == FOLDER else record


class Showcase:
    """Remembers, by name, which of them the player has deleted or made favourites."""

    def __init__(self, database: Database) -> None:
        self._database, self._notes = database, Notes(database)

    def deleted(self) -> set[str]:
        return self._marked("deleted")

    def favourites(self) -> set[str]:
        return self._marked("favourite")

    def delete(self, name: str) -> None:
        data = {"name": name, "deleted": True}
        self._database.add(self._database.fact(topics.SHOWCASE, Kind.PRIVATE, data))

    def set_favourite(self, name: str, favourite: bool) -> None:
        self._notes.add(topics.SHOWCASE, {"name": name, "favourite": favourite})

    def _marked(self, mark: str) -> set[str]:
        notes = (note.data for note in self._notes.of(topics.SHOWCASE))
        latest = {str(data.get("name")): data[mark] for data in notes if mark in data}
        return {name for name, marked in latest.items() if marked}
