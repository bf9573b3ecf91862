"""Games as rows: the one place that turns a session into columns and back."""

import datetime
import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from game.core.cards import parse_cards
from game.core.deals import Deal, parse_deal
from game.core.errors import LongOddsError
from game.core.marks import Mark
from game.core.record import Aid, Entry, Record
from game.core.rules import AnyRules, Status, V
from game.core.session import Session
from game.storage import seen_decks
from game.storage.clock import local_time
from game.storage.rules_data import rule_set, rules_from_data, rules_to_data
from game.storage.seen_decks import deck_text

UNFINISHED = "status = 'playing' AND abandoned = 0"
SUMMARY = (
    "id, rules, deal, status, score, moves, elapsed_ms, assisted, played_at, "
    "favourite, imported, abandoned, daily, mode, ghost"
)
# What reading a row can raise when damage has changed a value without SQLite noticing.
GARBLED = (LongOddsError, ValueError, TypeError, AttributeError)
_AID, _MARK = "aid:", "mark:"  # In `entries`, before an aid's name and before a mark.
_NEXT_RECENCY = f"(SELECT coalesce(max(recency), 0) + 1 FROM games WHERE {UNFINISHED})"


class StorageError(LongOddsError):
    """A stored game that is gone, or that can no longer be read."""


class Summary(NamedTuple):
    id: int
    rules: AnyRules
    deal: Deal | None
    status: Status
    score: int
    moves: int  # In the line of play: undone moves and hints are not counted.
    elapsed_ms: int
    assisted: bool
    when: datetime.datetime  # Last played, in local time.
    favourite: bool
    imported: bool
    abandoned: bool
    daily: datetime.date | None
    mode: str
    ghost: str | None  # In a race, the code of the other player's game.


@lru_cache(maxsize=256)
def stored_rules(text: str) -> AnyRules:
    return rules_from_data(json.loads(text))


def summaries(rows: Iterable[Sequence[Any]]) -> list[Summary]:
    """Rows of the SUMMARY columns. One that cannot be read is left out."""
    found = []
    for id_, rules, deal, status, score, moves, elapsed_ms, assisted, at, *rest in rows:
        favourite, imported, abandoned, daily, mode, ghost = rest
        with suppress(*GARBLED):
            found.append(
                Summary(
                    id=id_,
                    rules=stored_rules(rules),
                    deal=parse_deal(deal) if deal else None,
                    status=Status(status),
                    score=int(score),
                    moves=int(moves),
                    elapsed_ms=int(elapsed_ms),
                    assisted=bool(assisted),
                    when=local_time(at),
                    favourite=bool(favourite),
                    imported=bool(imported),
                    abandoned=bool(abandoned),
                    daily=datetime.date.fromisoformat(daily) if daily else None,
                    mode=mode,
                    ghost=ghost,
                )
            )
    return found


def load_summary(sql: sqlite3.Connection, game_id: int) -> Summary | None:
    rows = sql.execute(f"SELECT {SUMMARY} FROM games WHERE id = ?", (game_id,))
    return next(iter(summaries(rows)), None)


def entry_text(entry: Entry) -> str:
    """Any kind of entry as one line, which `stored_entry` reads. Codes hold these too."""
    if isinstance(entry.move, Mark):
        return _MARK + entry.move
    return entry.move if entry.is_action else _AID + entry.move


def stored_entry(move: str, ms: int | None, auto: int) -> Entry:
    """A row of `entries`. An aid whose name is damaged is an aid still."""
    if str(move).startswith(_MARK):
        return Entry(Mark(move.removeprefix(_MARK)), ms)
    if not str(move).startswith(_AID):
        return Entry(move, ms, bool(auto))
    return Entry(next((aid for aid in Aid if move == _AID + aid), Aid.OTHER), ms)


def load_log(sql: sqlite3.Connection, game_id: int) -> tuple[Entry, ...]:
    query = "SELECT move, ms, auto FROM entries WHERE game_id = ? ORDER BY place"
    return tuple(stored_entry(*row) for row in sql.execute(query, (game_id,)))


def load_record(sql: sqlite3.Connection, game_id: int) -> Record | None:
    query = "SELECT rules, deck, deal, assisted FROM games WHERE id = ?"
    for rules, deck, deal, assisted in sql.execute(query, (game_id,)).fetchall():
        log = load_log(sql, game_id)
        with suppress(*GARBLED):
            named = parse_deal(deal) if deal else None
            return Record(stored_rules(rules), parse_cards(deck), log, named).marked(assisted)
    return None


def progress(session: Session[V]) -> dict[str, object]:
    """The columns that follow from the log."""
    return {
        "status": session.view.status.value,
        "score": session.view.score,
        "moves": len(session.line) - 1,
        "entries": len(session.log),
        "assisted": session.assisted,
    }


def played_at(seconds: float) -> dict[str, object]:
    return {"played_at": seconds, "day": local_time(seconds).date().isoformat()}


def insert_game(sql: sqlite3.Connection, session: Session[V], **columns: object) -> int:
    rules = session.rules
    columns |= progress(session) | {
        "game": rules.game,
        "rule_set": rule_set(rules),
        "rules": json.dumps(rules_to_data(rules), separators=(",", ":")),
        "deck": deck_text(session.deck),
        "deal": str(session.deal) if session.deal else None,
        "retry": seen_decks.is_known(sql, session.record),
    }
    sql.execute(
        f"INSERT INTO games (recency, {', '.join(columns)}) "
        f"VALUES ({_NEXT_RECENCY}, {', '.join(f':{name}' for name in columns)})",
        columns,
    )
    game_id: int = sql.execute("SELECT last_insert_rowid()").fetchone()[0]
    append_entries(sql, game_id, session.log, 0)
    return game_id


def update_game(sql: sqlite3.Connection, game_id: int, **columns: object) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in columns)
    sql.execute(
        f"UPDATE games SET recency = {_NEXT_RECENCY}, {changes} WHERE id = :id",
        columns | {"id": game_id},
    )


def add_aid(sql: sqlite3.Connection, game_id: int, aid: Aid) -> None:
    """Log an aid in a clean game that is waiting to be continued. It is not thereby played."""
    for place, ms in sql.execute(
        f"SELECT entries, elapsed_ms FROM games WHERE id = ? AND assisted = 0 AND {UNFINISHED}",
        (game_id,),
    ).fetchall():
        sql.execute("REPLACE INTO entries VALUES (?, ?, ?, ?, 0)", (game_id, place, _AID + aid, ms))
        sql.execute("UPDATE games SET entries = ?, assisted = 1 WHERE id = ?", (place + 1, game_id))


def append_entries(sql: sqlite3.Connection, game_id: int, log: Sequence[Entry], start: int) -> None:
    sql.executemany(
        "INSERT OR REPLACE INTO entries (game_id, place, move, ms, auto) VALUES (?, ?, ?, ?, ?)",
        (
            (game_id, place, entry_text(entry), entry.ms, entry.auto)
            for place, entry in enumerate(log[start:], start)
        ),
    )
