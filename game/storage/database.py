"""The one connection, and what happens when it fails: a notice, never an exception."""

import datetime
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game.core.text import number, tr
from game.storage import connections, schema
from game.storage.clock import Clock, local_time
from game.storage.connections import FAILURES, PATIENCE_S, is_busy, is_damage, is_full
from game.storage.text import reason

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
Parameters = Sequence[object] | Mapping[str, object]

_HURRIED_MS = 3
_RETRY_WHEN_BUSY_S, _RETRY_WHEN_FAILING_S = 0.05, 5.0
_MOST_REPAIRS = 3  # A failing disk must not be filled with damaged copies.


class Flushing(Protocol):
    """What a host with threads may lend, to wait for the disk away from the frames."""

    def written(self) -> None: ...
    def stop(self) -> None: ...


StartFlushing = Callable[[Path, "threading.RLock"], Flushing]

Notice = Callable[[], tuple[str, ...]]  # Sentences, worded in the language of whoever takes them.


def _why_not_saved(error: Exception) -> str:
    if is_full(error):
        return tr("The disk is full.")
    return tr("Saving failed ({reason}).", reason=reason(error))


def _why_off_disk(error: Exception) -> str:
    if isinstance(error, schema.NewerDatabaseError):
        return tr("Your saved games are from a newer Long Odds: upgrade to see them.")
    if is_damage(error):
        return tr("Your saved games keep being damaged: the disk may be failing.")
    if is_busy(error):
        return tr("Another program is holding your saved games.")
    return tr("The data folder cannot be written to ({reason}).", reason=reason(error))


class Database:
    def __init__(self, path: Path, clock: Clock, flusher: StartFlushing | None = None) -> None:
        self.path = path
        self.clock = clock
        self.off_disk = ""
        self.notices: list[Notice] = []
        self.unsaved: dict[Callable[[bool], object], None] = {}  # An ordered set of writes owed.
        self._told: set[str] = set()
        self._retry_at = 0.0
        self._repairs = 0
        self._closed = False
        self._lock = threading.RLock()
        self._start_flushing = flusher
        self._flusher: Flushing | None = None
        self._file = 0  # Its inode.
        self._connection = self._open()

    def now(self) -> datetime.datetime:
        return local_time(self.clock())

    def today(self) -> datetime.date:
        return self.now().date()

    def read(self, work: Work[T], otherwise: T) -> T:
        """Run queries against one snapshot."""
        return self._run(work, otherwise, writing=False, hurried=False)

    def write(self, work: Work[T], otherwise: T, hurried: bool = False) -> T:
        """Run one transaction. A hurried one gives up if another copy is writing."""
        return self._run(work, otherwise, writing=True, hurried=hurried)

    def rows(self, query: str, parameters: Parameters = ()) -> list[Any]:
        return self.read(lambda sql: sql.execute(query, parameters).fetchall(), [])

    def change(self, statement: str, parameters: Parameters = ()) -> int:
        """Run one statement and return the number of rows that it changed."""
        return self.write(lambda sql: sql.execute(statement, parameters).rowcount, 0)

    def catch_up(self, hurried: bool) -> None:
        """Try the writes that have failed again. Each takes itself off the list when it works."""
        if hurried and time.monotonic() < self._retry_at:
            return
        for save in list(self.unsaved):
            save(hurried)
            if save in self.unsaved:
                # To the back of the queue, so that it cannot hold up the others for ever.
                self.unsaved[save] = self.unsaved.pop(save)
                return

    @property
    def changes(self) -> int:
        """A number that differs after any write."""
        return self._connection.total_changes

    def image(self) -> bytes:
        """The whole database, as the bytes of a file."""
        return self._connection.serialize()

    def restore(self, image: bytes) -> None:
        """Replace everything with an image. If that is damaged or newer, the next read says so."""
        with self._lock, suppress(*FAILURES), closing(connections.from_image(image)) as source:
            source.backup(self._connection)
            schema.migrate(self._connection)

    def shrink(self) -> None:
        """Give the space of deleted games back to the disk."""
        with self._lock, suppress(*FAILURES):
            self._connection.executescript(
                "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE);"
            )

    def close(self) -> None:
        if not self._closed:
            self.catch_up(hurried=False)
            self._closed = True
            self._disconnect()

    def _run(self, work: Work[T], otherwise: T, writing: bool, hurried: bool) -> T:
        with self._lock:
            while not self._closed:
                try:
                    if not self.off_disk and self._identity() != self._file:
                        self._disconnect()  # Another copy has set the file aside.
                        self._connection = self._open()
                    return self._transact(work, writing, hurried)
                except FAILURES as error:
                    if not self._mended(error, hurried):
                        break
        return otherwise

    def _transact(self, work: Work[T], writing: bool, hurried: bool) -> T:
        connection = self._connection
        patience_ms = _HURRIED_MS if hurried else round(PATIENCE_S * 1000)
        connection.execute(f"PRAGMA busy_timeout = {patience_ms}")
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            schema.check_version(connection)
            result = work(connection)
        if writing and self._start_flushing and not self.off_disk:
            if self._flusher is None:
                connection.execute("PRAGMA wal_autocheckpoint = 0")  # The flusher folds the log.
                self._flusher = self._start_flushing(self.path, self._lock)
            self._flusher.written()
        return result

    def _mended(self, error: Exception, hurried: bool) -> bool:
        """Deal with a failure, and say whether the work is worth trying again."""
        if isinstance(error, schema.NewerDatabaseError) or is_damage(error):
            was_on_disk = not self.off_disk
            self._disconnect()
            self._connection = self._open(error) if was_on_disk else connections.open_in_memory()
            return was_on_disk
        wait = _RETRY_WHEN_BUSY_S if is_busy(error) else _RETRY_WHEN_FAILING_S
        self._retry_at = time.monotonic() + wait
        if not is_busy(error):
            self._tell(
                "saving",
                lambda: (
                    _why_not_saved(error),
                    tr("Play goes on, and will be saved when it can be."),
                ),
            )
        elif not hurried:
            self._tell(
                "busy",
                lambda: (tr("Another program is holding your saved games. Try again shortly."),),
            )
        return False

    def _open(self, error: Exception | None = None) -> sqlite3.Connection:
        """Connect to the file, repairing it if need be; failing that, to memory."""
        while error is None or (is_damage(error) and self._repairs < _MOST_REPAIRS):
            try:
                if error:
                    self._repair()
                connection = connections.open_for_play(self.path)
                self._file = self._identity()
                return connection
            except FAILURES as failure:
                error = failure
        self._tell(
            "memory",
            lambda: (
                _why_off_disk(error),
                tr("You can play, but nothing new will be kept after you quit."),
            ),
        )
        self.off_disk = _why_off_disk(error)
        return connections.open_in_memory(None if is_damage(error) else self.path)

    def _repair(self) -> None:
        from game.storage.recovery import recover

        self._repairs += 1
        if outcome := recover(self.path, self.now()):
            aside, games = outcome
            self._tell(
                aside.name,
                lambda: (
                    tr(
                        "Your saved games were damaged. Games recovered: {games}.",
                        games=number(games),
                    ),
                    tr("The damaged file is kept as {file}.", file=aside.name),
                ),
            )

    def _identity(self) -> int:
        try:
            return self.path.stat().st_ino
        except OSError:
            return -1

    def _disconnect(self) -> None:
        if self._flusher:
            self._flusher.stop()
            self._flusher = None
        self._connection.close()

    def _tell(self, trouble: str, sentences: Notice) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self.notices.append(sentences)
