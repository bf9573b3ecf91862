"""The one connection. When it fails the player gets a notice, and new facts wait in a queue."""

import datetime
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from game.storage.clock import Clock, local_time
from game.storage.journal import connections, copies, derive, schema
from game.storage.journal.connections import FAILURES, PATIENCE_S, Connection, is_busy, is_damage
from game.storage.journal.derive import Report
from game.storage.journal.facts import Fact, Kind, new_fact, of_topic
from game.storage.journal.notices import Notices, why_off_disk
from game.storage.journal.upgrade import upgrade
from game.storage.text import MB

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
Query = tuple[str, Sequence[object]]

_HURRIED_S = 0.003
_RETRY_WHEN_BUSY_S, _RETRY_WHEN_FAILING_S = 0.05, 5.0
_RETRY_SHARE = 0.02  # Trying a failed disk again may take this much of the time.
_MOST_REPAIRS = 3  # A failing disk must not be filled with damaged copies.
_QUICK_TO_COPY = 32 * MB


class Flushing(Protocol):
    """What a host with threads may lend, to wait for the disk away from the frames."""

    def written(self) -> None: ...
    def stop(self) -> None: ...


StartFlushing = Callable[[Path, "threading.RLock", Callable[[], None]], Flushing]


class Database:
    """While the disk cannot be written to, a copy in memory stands in for it."""

    def __init__(
        self,
        path: Path,
        clock: Clock,
        flusher: StartFlushing | None = None,
        report: Report | None = None,
    ) -> None:
        """`report` follows an upgrade that is long enough to need it."""
        self.path, self.clock = path, clock
        self.notices = Notices()
        self.failure: Exception | None = None  # What has put it off the disk.
        self.on_added: Callable[[Sequence[Fact]], None] = partial(copies.note_deletions, path)
        self.is_whole = True  # False if the stand-in could not be given what is on the disk.
        self._owed: list[Fact] = []  # The facts that are not on the disk yet.
        self._in_memory = 0  # How many of those the stand-in has.
        self._retry_at = 0.0
        self._repairs = 0
        self._copied_on: datetime.date | None = None
        self._closed = self._worth_copying = False
        self._lock = threading.RLock()
        self._start_flushing = flusher
        self._flusher: Flushing | None = None
        self._file = 0  # Its inode.
        self._connection = self._open(report=report)

    def now(self) -> datetime.datetime:
        return local_time(self.clock())

    def today(self) -> datetime.date:
        return self.now().date()

    @property
    def off_disk(self) -> str:
        return why_off_disk(self.failure) if self.failure else ""

    @property
    def is_behind(self) -> bool:
        """Whether some facts are not on the disk."""
        return bool(self._owed)

    def fact(self, topic: str, kind: Kind, data: object, parent: int | None = None) -> Fact:
        return new_fact(self.clock(), topic, kind, data, parent)

    def add(self, *facts: Fact, then: Query | None = None) -> list[Any]:
        """Store new facts. If that cannot be done now, it is done later.

        Returns the rows of the query `then`, which saves a move a second transaction.
        """
        self._owed += facts
        self._worth_copying |= any(fact.kind != Kind.SEEN for fact in facts)
        return self._apply_owed(_HURRIED_S, then) if facts else []

    def merge(self, work: Work[list[Fact]]) -> list[Fact] | None:
        """Run work that adds facts from elsewhere and returns them. None if they are not stored."""
        self.catch_up(patient=True)
        added = self.tidy(lambda sql: None if self.failure else work(sql), None)
        if added:
            self._worth_copying = True
            self.on_added(added)
        return added

    def read(self, work: Work[T], otherwise: T) -> T:
        """Run queries against one snapshot."""
        return self._run(work, otherwise, PATIENCE_S, writing=False)

    def rows(self, query: str, parameters: Iterable[object] = ()) -> list[Any]:
        return self.read(lambda sql: sql.execute(query, tuple(parameters)).fetchall(), [])

    def listed(self, work: Work[Iterable[T]]) -> list[T]:
        return self.read(lambda sql: list(work(sql)), None) or []

    def facts(self, topic: str) -> list[Fact]:
        """Oldest first."""
        return self.listed(partial(of_topic, topic=topic))

    def tidy(self, work: Work[T], otherwise: T, patient: bool = True) -> T:
        """Run a transaction that is not tried again later if it fails."""
        return self._run(work, otherwise, PATIENCE_S if patient else _HURRIED_S, writing=True)

    def catch_up(self, patient: bool = False) -> None:
        """Store the facts that are owed. Unless `patient`, this is cheap enough for each frame."""
        if (self._owed or self.failure) and (patient or time.monotonic() >= self._retry_at):
            patience = PATIENCE_S if patient else _HURRIED_S
            self._retry_at = time.monotonic() + _RETRY_WHEN_FAILING_S
            self._apply_owed(patience)
            if self.failure and not _is_lasting(self.failure) and not self._closed:
                self._return_to_disk(patience)

    def image(self) -> bytes:
        """The whole database, as the bytes of a file."""
        return self._connection.serialize()

    def shrink(self) -> None:
        """Give back the space of pruned games, on the disk or in the queue."""
        if self.failure and self._in_memory == len(self._owed):
            held = {id_ for (id_,) in self.rows("SELECT id FROM facts")}
            self._owed = [fact for fact in self._owed if fact.id in held]
            self._in_memory = len(self._owed)
        with self._lock, suppress(*FAILURES):
            self._connection.executescript(
                "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE);"
            )

    def close(self) -> None:
        if not self._closed:
            self.catch_up(patient=True)
            self._closed = True
            self._stop_flushing()
            if self._worth_copying and not self.failure:
                with suppress(OSError):
                    self._back_up(again=self.path.stat().st_size < _QUICK_TO_COPY)
            self._connection.close()

    def _back_up(self, again: bool = False) -> None:
        """A copy that fails is not tried again in each pause."""
        if again or self._copied_on != self.today():
            self._copied_on = self.today()
            copies.make_daily(self.path, self._copied_on, again)

    def _apply_owed(self, patience: float, then: Query | None = None) -> list[Any]:
        def append(sql: sqlite3.Connection) -> tuple[list[Fact], list[Any]]:
            stored = derive.append(sql, self._owed[self._in_memory :])
            return stored, sql.execute(*then).fetchall() if then else []

        if (done := self._run(append, None, patience, writing=True)) is None:
            return []
        stored, rows = done
        if stored and self.failure:
            self._in_memory = len(self._owed)
        elif stored:
            self._owed.clear()
            self.on_added(stored)
        return rows

    def _run(self, work: Work[T], otherwise: T, patience: float, writing: bool) -> T:
        with self._lock:
            while not self._closed:
                try:
                    if not self.failure and self._identity() != self._file:
                        self._replace(self._open)  # Another copy has set the file aside.
                    result = self._connection.transact(work, patience, writing)
                except FAILURES as error:
                    if not self._mended(error, patience, writing):
                        break
                else:
                    if writing:
                        self._written()
                    return result
        return otherwise

    def _written(self) -> None:
        if self._start_flushing and not self.failure:
            if self._flusher is None:
                self._connection.execute("PRAGMA wal_autocheckpoint = 0")
                self._flusher = self._start_flushing(self.path, self._lock, self._back_up)
            self._flusher.written()

    def _mended(self, error: Exception, patience: float, writing: bool) -> bool:
        """Deal with a failure, and say whether the work is worth trying again."""
        if is_busy(error):
            self._retry_at = time.monotonic() + _RETRY_WHEN_BUSY_S
            if patience == PATIENCE_S:
                self.notices.busy()
            return False
        if self.failure or not (writing or _is_lasting(error)):
            if is_damage(error):  # The stand-in was copied from a damaged file.
                self._replace(partial(self._stand_in, error))
            return False
        # This connection can still read the log, which a new one could not on a full disk.
        copy = None if _is_lasting(error) else connections.in_memory(self._connection)
        self._replace(
            partial(self._stand_in, error, copy=copy) if copy else partial(self._open, error)
        )
        return True

    def _replace(self, connect: Callable[[], Connection]) -> None:
        self._stop_flushing()
        self._connection.close()
        self._in_memory = 0
        self._connection = connect()

    def is_at(self, path: Path) -> bool:
        """Nothing but SQLite may open these files, since closing one drops its locks on POSIX."""
        for suffix in ("", "-wal", "-shm"):
            with suppress(OSError, ValueError):
                if path.samefile(connections.companion(self.path, suffix)):
                    return True
        return False

    def _open(self, error: Exception | None = None, report: Report | None = None) -> Connection:
        """Connect to the file, repairing it if need be. Failing that, connect to memory."""
        while error is None or (is_damage(error) and self._repairs < _MOST_REPAIRS):
            try:
                if error:
                    self._repair()
                return self._connect(PATIENCE_S, report)
            except FAILURES as failure:
                error = failure
        return self._stand_in(error, report)

    def _connect(self, patience: float, report: Report | None = None) -> Connection:
        copies.check_not_emptied(self.path)
        connection = connections.open_for_play(self.path, patience)
        try:
            if version := schema.check_version(connection):
                connections.sync_at_checkpoints(connection)
            if version < schema.VERSION:
                if damaged := upgrade(connection, self.path, report):
                    self.notices.recovered(*damaged)
                connections.sync_at_checkpoints(connection)
        except BaseException:
            connection.close()
            raise
        self._file = self._identity()
        return connection

    def _stand_in(
        self, error: Exception, report: Report | None = None, copy: Connection | None = None
    ) -> Connection:
        self.failure, self._retry_at = error, time.monotonic() + _RETRY_WHEN_FAILING_S
        self.notices.off_disk(error, _is_lasting(error))
        if not _is_lasting(error) and (copy := copy or connections.copy_in_memory(self.path)):
            with suppress(*FAILURES):
                upgrade(copy, self.path, report, on_disk=False)
                return copy
        self.is_whole = False
        empty = connections.connect(None)
        upgrade(empty, self.path, on_disk=False)
        return empty

    def _return_to_disk(self, patience: float) -> None:
        began, disk = time.monotonic(), None
        with self._lock:
            try:
                disk = self._connect(patience)
                stored = disk.transact(partial(derive.append, facts=self._owed), patience, True)
            except FAILURES:
                if disk:
                    disk.close()
                now = time.monotonic()
                self._retry_at = now + max(_RETRY_WHEN_FAILING_S, (now - began) / _RETRY_SHARE)
            else:
                self._connection.close()
                self._connection, self._owed, self._in_memory = disk, [], 0
                self.failure, self.is_whole = None, True
                self.notices.back_on_disk()
                self.on_added(stored)
                self._written()

    def _repair(self) -> None:
        from game.storage.journal.recovery import recover

        self._repairs += 1
        if outcome := recover(self.path, self.now()):
            self.notices.recovered(*outcome)

    def _identity(self) -> int:
        try:
            return self.path.stat().st_ino
        except OSError:
            return -1

    def _stop_flushing(self) -> None:
        if self._flusher:
            self._flusher.stop()
            self._flusher = None


def _is_lasting(error: Exception) -> bool:
    return isinstance(error, schema.NewerDatabaseError) or is_damage(error)
