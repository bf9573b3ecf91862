"""The way in to everything that is kept in the data folder."""

import datetime
import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from game.core.cards import Card, parse_cards
from game.core.record import Aid, Record
from game.core.rules import V, View
from game.core.session import Session
from game.core.text import phrase, tr
from game.storage import games, seen_decks
from game.storage.clock import Clock
from game.storage.daily import Daily
from game.storage.data_folder import DATABASE_NAME
from game.storage.database import Database, StartFlushing
from game.storage.games import StorageError, Summary
from game.storage.lessons import Lessons
from game.storage.library import Library
from game.storage.pruning import prune
from game.storage.puzzle_attempts import PuzzleAttempts
from game.storage.rules_data import rule_set
from game.storage.saved_game import SavedGame
from game.storage.saved_settings import SavedSettings
from game.storage.scores import Scores
from game.storage.settings import Settings
from game.storage.statistics import Statistics
from game.storage.usage import Usage

__all__ = ["DATABASE_NAME", "SavedGame", "StorageError", "Store", "Summary", "data_folder"]

_GONE = phrase("That game is no longer in the library.")


def data_folder(chosen: Path | None = None) -> Path:
    name = chosen or os.environ.get("LONGODDS_DATA_DIR")
    if not name:
        from platformdirs import user_data_dir

        name = user_data_dir("longodds", appauthor=False)
    # Unlike Path's, this expanduser does not raise when there is no home folder.
    return Path(os.path.expanduser(name)).absolute()  # noqa: PTH111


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
        self.puzzles = PuzzleAttempts(database)
        self.lessons = Lessons(database)
        self.usage = Usage(database)

    @classmethod
    def open(
        cls,
        data_dir: Path | None = None,
        clock: Clock = time.time,
        flusher: StartFlushing | None = None,
    ) -> Self:
        """With no `flusher` there is no thread, and now and then a write waits for the disk."""
        return cls(Database(data_folder(data_dir) / DATABASE_NAME, clock, flusher))

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def off_disk(self) -> str:
        """Why the store has fallen back on memory, or nothing if it has not."""
        return self._database.off_disk

    def today(self) -> datetime.date:
        return self._database.today()

    def take_notices(self) -> list[str]:
        """Troubles not yet told. Call it every frame: it also retries any write that is owed."""
        database = self._database
        if database.unsaved:
            database.catch_up(hurried=True)
        notices, database.notices = database.notices, []
        return [" ".join(sentences()) for sentences in notices]

    def is_unused(self) -> bool:
        """Whether nobody has yet played a game here, or changed a setting."""
        return not self._database.rows(
            "SELECT 1 FROM settings UNION ALL SELECT 1 FROM games WHERE imported = 0 LIMIT 1"
        )

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def begin(
        self,
        session: Session[V],
        daily: datetime.date | None = None,
        resumable: bool = True,
        mode: str = "free",
        ghost: str | None = None,
    ) -> SavedGame[V]:
        """Start keeping a game. One that is not resumable is never listed as unfinished."""
        return SavedGame(self._database, session, daily, resumable, mode, ghost)

    def unfinished(self, limit: int | None = None) -> list[Summary]:
        """The games to continue, the last played first, whatever the clock has done."""
        query = (
            f"SELECT {games.SUMMARY} FROM games WHERE {games.UNFINISHED} "
            "ORDER BY recency DESC LIMIT ?"
        )
        return games.summaries(self._database.rows(query, (-1 if limit is None else limit,)))

    def resume(self, game_id: int) -> SavedGame[View]:
        """Take up one's own game again. Raises StorageError if it has gone."""
        record, summary = self.record(game_id), self.library.summary(game_id)
        if summary is None:
            raise StorageError(tr(_GONE))
        if summary.imported:
            raise StorageError(tr("That game is a replay: watch it, and choose Play from here."))
        try:
            session: Session[View] = Session(record)
        except games.GARBLED as error:
            self._database.change("UPDATE games SET abandoned = 1 WHERE id = ?", (game_id,))
            raise StorageError(tr("That game is damaged: {reason}", reason=error)) from None
        return SavedGame(
            self._database,
            session,
            summary.daily,
            mode=summary.mode,
            ghost=summary.ghost,
            stored=summary,
        )

    def record(self, game_id: int) -> Record:
        """A game to watch or export. Raises StorageError if it has gone."""
        record = self._database.read(lambda sql: games.load_record(sql, game_id), None)
        if record is None:
            raise StorageError(tr(_GONE))
        return record

    def has_seen(self, record: Record) -> bool:
        """Whether the record's shuffle has been played or shown, in any game."""
        return self._database.read(lambda sql: seen_decks.is_known(sql, record), False)

    def note_seen(self, record: Record) -> None:
        """Remember cards that are about to be shown, even if no game of them is ever stored."""
        deal = str(record.deal) if record.deal else None
        row = record.rules.game, seen_decks.deck_text(record.deck), deal
        if not self.has_seen(record):
            self._database.write(lambda sql: seen_decks.remember(sql, *row), None)

    def clean_decks(self) -> dict[int, tuple[Card, ...]]:
        """The deck of each clean game that is waiting to be continued, by the game's id."""
        decks = {}
        query = f"SELECT id, deck FROM games WHERE {games.UNFINISHED} AND assisted = 0"
        for game_id, deck in self._database.rows(query):
            with suppress(*games.GARBLED):
                decks[game_id] = parse_cards(deck)
        return decks

    def add_aid(self, game_id: int, aid: Aid) -> None:
        """Log an aid in a clean game that is waiting to be continued."""
        self._database.write(lambda sql: games.add_aid(sql, game_id, aid), None)

    def add_replay(self, game: Record | Session[View]) -> int | None:
        """Put someone else's game in the library, unless it is there. None if it cannot be kept."""
        session = game if isinstance(game, Session) else Session[View](game)
        return self._database.write(lambda sql: self._add_replay(sql, session), None)

    def _add_replay(self, sql: sqlite3.Connection, session: Session[View]) -> int:
        moves = [entry.move for entry in session.actions]
        alike: list[tuple[int]] = sql.execute(
            "SELECT id FROM games WHERE deck = ? AND rule_set = ? AND moves = ?",
            (seen_decks.deck_text(session.deck), rule_set(session.rules), len(session.moves)),
        ).fetchall()
        for (game_id,) in alike:
            if [entry.move for entry in games.load_log(sql, game_id) if entry.is_action] == moves:
                return game_id
        elapsed_ms = max((entry.ms or 0 for entry in session.log), default=0)
        when = games.played_at(self._database.clock())
        return games.insert_game(
            sql, session, imported=True, abandoned=True, elapsed_ms=elapsed_ms, **when
        )

    def save_backup(self, path: Path) -> None:
        """Write everything to one file. Raises FileError."""
        from game.storage.backup import save_backup

        save_backup(self._database, path)

    def load_backup(self, path: Path) -> int:
        """Merge such a file in, and return the number of games gained. Raises FileError."""
        from game.storage.backup import load_backup

        return load_backup(self._database, path)

    def prune(
        self, games: int | None = None, days: int | None = None, size: int | None = None
    ) -> int:
        """Delete the oldest games beyond a count, a number of days of play or a size in bytes.

        Favourites and the games behind high scores stay. Returns the number deleted.
        """
        return prune(self._database, games, days, size)
