"""A game in play, kept in step with its row in the database."""

import datetime
import sqlite3
from typing import Any

from game.core.session import Session
from game.storage import games, seen_decks
from game.storage.database import Database

_MOST_UNSAVED = 200  # Games held in memory while the disk is full.


class SavedGame:
    def __init__(
        self,
        database: Database,
        session: Session[Any],
        daily: datetime.date | None = None,
        resumable: bool = True,
        stored: games.Summary | None = None,
    ) -> None:
        self.session = session
        self.daily = daily
        self.id = stored.id if stored else None  # None until the first move is stored.
        self.elapsed_ms = stored.elapsed_ms if stored else 0
        self._database = database
        self._abandoned = not resumable
        self._deck = games.deck_text(session.deck)
        self._entries = len(session.log) if stored else 0
        self._saved = self._snapshot() if stored else None

    def sync(self, elapsed_ms: int) -> bool:
        """Store whatever has changed. If that cannot be done now, it is done later: False."""
        self.elapsed_ms = int(elapsed_ms)
        return self._save(hurried=True)

    def abandon(self) -> None:
        """Leave the game in the library, but stop offering to continue it."""
        self._abandoned = True
        self._save(hurried=True)

    def _snapshot(self) -> tuple[object, ...]:
        return len(self.session.log), self.session.assisted, self.elapsed_ms, self._abandoned

    def _save(self, hurried: bool) -> bool:
        unplayed = self.id is None and all(entry.auto for entry in self.session.log)
        unsaved = self._database.unsaved
        if not unplayed and self._snapshot() != self._saved:
            game_id = self._database.write(self._write, None, hurried)
            if game_id is None:
                if len(unsaved) < _MOST_UNSAVED:
                    unsaved[self._save] = None
                return False
            self.id, self._entries, self._saved = game_id, len(self.session.log), self._snapshot()
        unsaved.pop(self._save, None)
        return True

    def _write(self, sql: sqlite3.Connection) -> int:
        log = self.session.log
        if self.id is None:
            return self._insert(sql)
        query = "SELECT entries, assisted FROM games WHERE id = ? AND deck = ?"
        stored, assisted = sql.execute(query, (self.id, self._deck)).fetchone() or (None, False)
        # The count differs if another copy has played on, or a repair has lost the last moves.
        if stored is None or (
            stored != self._entries and games.load_log(sql, self.id) != tuple(log[:stored])
        ):
            # Neither line of play may be lost, so a new move here makes this a game of its own.
            return self._insert(sql) if len(log) > self._entries else self.id
        self.session.assisted |= bool(assisted)
        games.append_entries(sql, self.id, log, stored)
        games.update_game(sql, self.id, **games.progress(self.session), **self._columns())
        return self.id

    def _insert(self, sql: sqlite3.Connection) -> int:
        session = self.session
        # Checked here as well as at the deal, since another copy may have dealt the same cards.
        if not self._abandoned and seen_decks.is_known(sql, session.rules.game, self._deck):
            session.assisted = True
        daily = self.daily.isoformat() if self.daily else None
        return games.insert_game(sql, session, imported=False, daily=daily, **self._columns())

    def _columns(self) -> dict[str, object]:
        when = games.played_at(self._database.clock())
        return {"elapsed_ms": self.elapsed_ms, "abandoned": self._abandoned, **when}
