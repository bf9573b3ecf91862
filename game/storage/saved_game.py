"""A game in play, kept in step with its row in the database."""

import datetime
import sqlite3
from typing import Generic

from game.core.record import Aid, Entry
from game.core.rules import V
from game.core.session import Session
from game.storage import bookmarks, games, seen_decks
from game.storage.database import Database

_MOST_UNSAVED = 200  # Games held in memory while the disk is full.


class SavedGame(Generic[V]):
    def __init__(
        self,
        database: Database,
        session: Session[V],
        daily: datetime.date | None = None,
        resumable: bool = True,
        mode: str = "free",
        ghost: str | None = None,
        stored: games.Summary | None = None,
    ) -> None:
        self.session = session
        self.daily, self.mode, self.ghost = daily, mode, ghost
        self.id = stored.id if stored else None  # None until the first move is stored.
        self.elapsed_ms = stored.elapsed_ms if stored else 0
        self.bookmark = bookmarks.load(database.path.parent, stored.id) if stored else ""
        self._database = database
        self._resumable, self._abandoned = resumable, not resumable
        self._deck = seen_decks.deck_text(session.deck)
        self._entries = len(session.log) if stored else 0
        self._saved = self._snapshot() if stored else None

    def sync(self, elapsed_ms: int) -> bool:
        """Store whatever has changed. If that cannot be done now, it is done later: False."""
        self.elapsed_ms = int(elapsed_ms)
        return self._save(hurried=True)

    def keep_bookmark(self, bookmark: str) -> None:
        """Store the engine's place in the game, if the game can be continued."""
        if self.id is not None and not self._abandoned and bookmark != self.bookmark:
            self.bookmark = bookmark
            bookmarks.save(self._database.path.parent, self.id, bookmark)

    def abandon(self) -> None:
        """Leave the game in the library, but stop offering to continue it."""
        self._abandoned = True
        self._save(hurried=True)

    def freeze(self) -> None:
        """Let the session play on as another game. A write still owed keeps to this point."""
        self.session = Session(self.session.record)

    def _snapshot(self) -> tuple[object, ...]:
        return len(self.session.log), self.elapsed_ms, self._abandoned

    def _save(self, hurried: bool) -> bool:
        unplayed = self.id is None and all(entry.auto for entry in self.session.actions)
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
        query = "SELECT entries FROM games WHERE id = ? AND deck = ?"
        (stored,) = sql.execute(query, (self.id, self._deck)).fetchone() or (None,)
        if stored is None and (moved := self._renumbered(sql)):
            self.id, stored = moved, self._entries
        # The count differs if another copy has written to the log, or a repair has lost its end.
        if stored is not None and stored != self._entries:
            stored = self._shared_entries(games.load_log(sql, self.id))
        if stored is None:
            # Neither line of play may be lost, so a new move here makes this a game of its own.
            return self._insert(sql) if len(log) > self._entries else self.id
        games.append_entries(sql, self.id, log, stored)
        games.update_game(sql, self.id, **games.progress(self.session), **self._columns())
        return self.id

    def _renumbered(self, sql: sqlite3.Connection) -> int | None:
        """This game's new id, if a browser's other tab has merged it into its own database."""
        query = "SELECT id FROM games WHERE deck = ? AND entries = ? AND NOT imported"
        alike = sql.execute(query, (self._deck, self._entries)).fetchall()
        ours = tuple(self.session.log[: self._entries])
        return next((found for (found,) in alike if games.load_log(sql, found) == ours), None)

    def _shared_entries(self, stored: tuple[Entry, ...]) -> int | None:
        """How much of the stored log is ours; None if it has gone another way.

        Aids that were logged from outside, as when a command showed the deck, are taken in.
        """
        ours = tuple(self.session.log)
        if stored == ours[: len(stored)]:
            return len(stored)
        before, added = stored[: self._entries], stored[self._entries :]
        if before != ours[: self._entries] or not all(isinstance(e.move, Aid) for e in added):
            return None
        for entry in added:
            self.session.note(Aid(entry.move), entry.ms)
        return self._entries

    def _insert(self, sql: sqlite3.Connection) -> int:
        session = self.session
        # Checked here as well as at the deal, since another copy may have dealt the same cards.
        if self._resumable and not session.assisted and seen_decks.is_known(sql, session.record):
            session.note(Aid.SEEN, self.elapsed_ms)
        daily = self.daily.isoformat() if self.daily else None
        mode = {"daily": daily, "mode": self.mode, "ghost": self.ghost}
        return games.insert_game(sql, session, imported=False, **mode, **self._columns())

    def _columns(self) -> dict[str, object]:
        when = games.played_at(self._database.clock())
        return {"elapsed_ms": self.elapsed_ms, "abandoned": self._abandoned, **when}
