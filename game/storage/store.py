"""The way in to everything that is kept in the data folder."""

import datetime
import time
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from game.core.cards import Card, parse_cards
from game.core.record import Record
from game.core.rules import V, View
from game.core.session import Session
from game.core.slices import Sliced, finish, slices
from game.core.text import tr
from game.storage import games, lessons
from game.storage.clock import Clock
from game.storage.daily import Daily
from game.storage.data_folder import DATABASE_NAME, data_folder
from game.storage.games import StorageError, Summary
from game.storage.journal import derive, topics
from game.storage.journal.database import Database, StartFlushing
from game.storage.journal.derive import Report
from game.storage.journal.facts import Kind
from game.storage.journal.game_facts import Progress, Role, log_text, moves_of
from game.storage.library import Library
from game.storage.notes import Notes
from game.storage.pruning import prune
from game.storage.rules_data import rule_set
from game.storage.saved_game import SavedGame, begun
from game.storage.saved_settings import SavedSettings
from game.storage.scores import Scores
from game.storage.settings import Settings
from game.storage.showcase import Showcase
from game.storage.statistics import Statistics
from game.storage.usage import Usage

if TYPE_CHECKING:
    from game.storage.backup import Brought
    from game.storage.shelf import Shelf

__all__ = ["DATABASE_NAME", "SavedGame", "StorageError", "Store", "Summary", "data_folder"]

_FACTS_BETWEEN_REPORTS = 10_000


class Store:
    """Trouble with the disk never raises: it becomes a notice, and play goes on."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._settings = SavedSettings(database)
        self.folder = database.path.parent
        self.library = Library(database)
        self.statistics = Statistics(database)
        self.daily = Daily(database)
        self.scores = Scores(database)
        self.notes = Notes(database)
        self.lessons = lessons.Lessons(database)
        self.showcase = Showcase(database)
        self.usage = Usage(database)

    @classmethod
    def open(
        cls,
        data_dir: Path | None = None,
        clock: Clock = time.time,
        flusher: StartFlushing | None = None,
        report: Report | None = None,
    ) -> Self:
        """With no `flusher` there is no thread, and now and then a write waits for the disk.

        `report` is told how far an upgrade has got, if there is one and it is long.
        """
        return cls(Database(data_folder(data_dir) / DATABASE_NAME, clock, flusher, report))

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def shelf(self) -> "Shelf":
        from game.storage.shelf import Shelf  # The launch has no need of TOML.

        return Shelf(self._database)

    @property
    def off_disk(self) -> str:
        """Why the store has fallen back on memory, or nothing if it has not."""
        return self._database.off_disk

    @property
    def is_whole(self) -> bool:
        """False if it has fallen back on memory without what is stored on the disk."""
        return self._database.is_whole

    def today(self) -> datetime.date:
        return self._database.today()

    def take_notices(self) -> list[str]:
        """Troubles not yet told. Call it every frame: it also retries any write that is owed."""
        self._database.catch_up()
        return self._database.notices.take()

    def is_unused(self) -> bool:
        """Whether nobody has yet played a game here, or changed a setting."""
        query = (
            "SELECT 1 FROM facts WHERE topic = ? UNION ALL SELECT 1 FROM games WHERE NOT imported"
        )
        return not self._database.rows(f"{query} LIMIT 1", (topics.SETTINGS,))

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings, suggested: bool = False) -> None:
        """Changes that the game has only `suggested` give way to those that a backup brings."""
        self._settings.save(settings, suggested)

    def begin(
        self,
        session: Session[V],
        daily: datetime.date | None = None,
        resumable: bool = True,
        mode: str = "free",
        ghost: str | None = None,
    ) -> SavedGame[V]:
        """Start keeping a game. One that is not resumable is a kiosk visitor's."""
        return SavedGame(self._database, session, _role(mode, resumable), mode, daily, ghost)

    def unfinished(self, limit: int | None = None) -> list[Summary]:
        """The games to continue, the last played first, whatever the clock has done."""
        query = (
            f"SELECT {games.SUMMARY} FROM games WHERE {games.UNFINISHED} "
            f"ORDER BY {games.NEWEST_FIRST} LIMIT ?"
        )
        return games.summaries(self._database.rows(query, (-1 if limit is None else limit,)))

    def resume(self, game_id: int) -> SavedGame[View]:
        """Take up one's own game again. Raises StorageError if it has gone."""
        stored, summary = self._load(game_id), self.library.summary(game_id)
        if summary is None or summary.imported:
            raise StorageError(tr("That game is a replay: watch it, and choose Play from here."))
        try:
            session: Session[View] = Session(stored.record)
        except games.GARBLED as error:
            figures = summary.status, summary.score, summary.moves, int(summary.assisted)
            end = Progress("", int(summary.when.timestamp()), summary.elapsed_ms, *figures, 1)
            self._database.add(self._database.fact(stored.topic, Kind.PLAYED, end, stored.head))
            raise StorageError(tr("That game is damaged: {reason}", reason=error)) from None
        saved = self.begin(session, summary.daily, mode=summary.mode, ghost=summary.ghost)
        saved.go_on_from(game_id, stored, summary.elapsed_ms)
        return saved

    def record(self, game_id: int) -> Record:
        """A game to watch or export. Raises StorageError if it has gone."""
        return self._load(game_id).record

    def _load(self, game_id: int) -> games.Stored:
        stored = self._database.read(partial(games.load, game_id=game_id), None)
        if stored is None:
            raise StorageError(tr("That game is no longer in the library."))
        return stored

    def has_seen(self, record: Record) -> bool:
        """Whether the record's shuffle has been played or shown, in any game."""
        return self._database.read(partial(games.is_known, record=record), False)

    def note_seen(self, record: Record) -> None:
        """Remember cards that are about to be shown, even if no game of them is ever stored."""
        if not self.has_seen(record):
            self._show(games.topics_of(record))

    def spoil(self, game_id: int) -> None:
        """Note that the cards of an unfinished game are being shown, which makes it assisted."""
        rows = self._database.rows("SELECT topic FROM games WHERE id = ?", (game_id,))
        self._show([topic for (topic,) in rows])

    def _show(self, shown: list[str]) -> None:
        self._database.add(*(self._database.fact(topic, Kind.SEEN, {}) for topic in shown))

    def clean_decks(self) -> dict[int, tuple[Card, ...]]:
        """The deck of each clean game that is waiting to be continued, by the game's id."""
        decks = {}
        query = f"SELECT id, deck FROM games WHERE {games.UNFINISHED} AND NOT assisted"
        for game_id, deck in self._database.rows(query):
            with suppress(*games.GARBLED):
                decks[game_id] = parse_cards(deck)
        return decks

    def add_replay(self, game: Record | Session[View]) -> int | None:
        """Put someone else's game in the library, unless it is there. Returns its id, if it can."""
        return finish(self.adding_replay(game if isinstance(game, Session) else Session(game)))

    def adding_replay(self, session: Session[View]) -> Sliced[int | None]:
        """As `add_replay`, a slice at a time."""
        database, logs, moves, elapsed_ms = self._database, [], [], 0
        for entries in slices(session.log):
            logs.append(log_text(entries))
            moves.append(moves_of(logs[-1]))
            elapsed_ms = max(elapsed_ms, *(entry.ms or 0 for entry in entries))
            yield
        first = begun(database, session.record, Role.REPLAY, self.has_seen(session.record))
        find = partial(
            derive.number_of, topic=first.topic, rules=rule_set(session.rules), moves="".join(moves)
        )
        if (game_id := database.read(find, None)) is None:
            yield
            step = Progress.after(session, "".join(logs), database.clock(), elapsed_ms)
            played = database.fact(first.topic, Kind.PLAYED, step, first.id)
            yield
            database.add(first, played)
            query = "SELECT id FROM games WHERE topic = ? AND head = ?"
            rows = database.rows(query, (first.topic, played.id))
            game_id = rows[0][0] if rows else database.read(find, None)
        return game_id

    def save_backup(self, path: Path, report: Report = lambda _: None) -> int:
        """Write the whole record to one file, less the damaged facts that it counts."""
        return finish(self.saving_backup(path, _FACTS_BETWEEN_REPORTS, report))

    def saving_backup(self, path: Path, facts_at_a_time: int, report: Report) -> Sliced[int]:
        from game.storage.backup import saving_backup

        return saving_backup(self._database, path, facts_at_a_time, report)

    def is_at(self, path: Path) -> bool:
        return self._database.is_at(path)

    def load_backup(self, path: Path, report: Report = lambda _: None) -> "Brought":
        """Add what such a file holds. Raises FileError."""
        return finish(self.loading_backup(path, _FACTS_BETWEEN_REPORTS, report))

    def loading_backup(self, path: Path, facts_at_a_time: int, report: Report) -> Sliced["Brought"]:
        from game.storage.backup import loading_backup

        return loading_backup(self._database, path, facts_at_a_time, report)

    def prune(
        self, games: int | None = None, days: int | None = None, size: int | None = None
    ) -> int:
        """Delete visitors' oldest games beyond a count, a number of days of play or of bytes.

        Favourites and the games behind high scores stay. Returns the number deleted.
        """
        return prune(self._database, games, days, size)


def _role(mode: str, resumable: bool) -> Role:
    if mode.startswith(lessons.MODE):
        return Role.LESSON
    return Role.OWN if resumable else Role.VISIT
