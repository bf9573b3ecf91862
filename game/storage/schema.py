"""The database's tables, and the steps that bring an older database up to date."""

import re
import sqlite3

APPLICATION_ID = int.from_bytes(b"Odds")
BLOCK_BITS = 10  # The library's index counts games in blocks of 1024 ids.

_TRAITS = "game, status, favourite, assisted, imported"


def _traits(row: str) -> str:
    return ", ".join(f"{row}.{name}" for name in _TRAITS.split(", "))


def _count(row: str, change: int) -> str:
    return f"""INSERT INTO blocks VALUES ({row}.id >> {BLOCK_BITS}, {_traits(row)}, {change})
        ON CONFLICT (block, {_TRAITS}) DO UPDATE SET games = games + excluded.games;
        DELETE FROM blocks WHERE block = {row}.id >> {BLOCK_BITS} AND games = 0;"""


_VERSION_1 = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        status TEXT NOT NULL,
        favourite INTEGER NOT NULL DEFAULT 0,
        assisted INTEGER NOT NULL,
        imported INTEGER NOT NULL,
        abandoned INTEGER NOT NULL,
        retry INTEGER NOT NULL,
        score INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        entries INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        played_at REAL NOT NULL,
        day TEXT NOT NULL,
        recency INTEGER NOT NULL,
        daily TEXT,
        deal TEXT,
        rule_set TEXT NOT NULL,
        deck TEXT NOT NULL,
        rules TEXT NOT NULL)""",
    """CREATE TABLE entries (
        game_id INTEGER NOT NULL,
        place INTEGER NOT NULL,
        move TEXT NOT NULL,
        ms INTEGER,
        auto INTEGER NOT NULL,
        PRIMARY KEY (game_id, place)) WITHOUT ROWID""",
    "CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game_id INTEGER NOT NULL,
        entries INTEGER NOT NULL,
        rule_set TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        initials TEXT NOT NULL,
        score INTEGER NOT NULL,
        won INTEGER NOT NULL,
        day TEXT NOT NULL,
        UNIQUE (game_id, assisted))""",
    """CREATE TABLE usage (
        day TEXT NOT NULL,
        hour INTEGER NOT NULL,
        visitors INTEGER NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        seconds REAL NOT NULL,
        UNIQUE (day, hour))""",
    f"""CREATE TABLE blocks (block, {_TRAITS}, games,
        PRIMARY KEY (block, {_TRAITS})) WITHOUT ROWID""",
    """CREATE TABLE seen_decks (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        deck TEXT NOT NULL,
        UNIQUE (deck, game))""",
    "CREATE INDEX games_by_deck ON games (deck)",
    "CREATE INDEX daily_games ON games (game, daily) WHERE daily IS NOT NULL",
    "CREATE INDEX favourite_games ON games (id) WHERE favourite = 1",
    "CREATE INDEX imported_games ON games (id) WHERE imported = 1",
    "CREATE INDEX unfinished_games ON games (recency) WHERE status = 'playing' AND abandoned = 0",
    "CREATE INDEX scores_by_table ON scores (rule_set, assisted, score DESC)",
    f"CREATE TRIGGER game_added AFTER INSERT ON games BEGIN {_count('new', 1)} END",
    f"""CREATE TRIGGER game_changed AFTER UPDATE ON games
        WHEN ({_traits("old")}) != ({_traits("new")})
        BEGIN {_count("old", -1)} {_count("new", 1)} END""",
    f"""CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN {_count("old", -1)}
        DELETE FROM entries WHERE game_id = old.id;
        DELETE FROM scores WHERE game_id = old.id; END""",
)

_VERSION_2 = (
    "ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT 'free'",
    "UPDATE games SET mode = 'daily' WHERE daily IS NOT NULL",
    "ALTER TABLE games ADD COLUMN ghost TEXT",
    "ALTER TABLE seen_decks ADD COLUMN deal TEXT",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE INDEX seen_deals ON seen_decks (deal)",
    """CREATE TABLE puzzle_attempts (
        at_ms INTEGER NOT NULL,
        puzzle TEXT NOT NULL,
        difficulty INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        kind TEXT NOT NULL,
        day TEXT NOT NULL,
        rush INTEGER,
        UNIQUE (at_ms, puzzle))""",
    """CREATE TABLE lessons (
        lesson TEXT NOT NULL,
        stars INTEGER NOT NULL,
        day TEXT NOT NULL,
        UNIQUE (lesson, stars, day))""",
)

# Step n takes a database from version n to n + 1. A released step never changes.
MIGRATIONS: list[tuple[str, ...]] = [_VERSION_1, _VERSION_2]


class NewerDatabaseError(sqlite3.Error):
    """A later release has written this database, so this one must leave it alone."""


class ForeignDatabaseError(sqlite3.Error):
    """An SQLite file that is not ours, or that has lost its version."""


def check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerDatabaseError
    return version


def check_ours(connection: sqlite3.Connection) -> int:
    """The schema version of a database that this release can use."""
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and (owner != APPLICATION_ID or version < 1):
        raise ForeignDatabaseError
    return check_version(connection)


def stored_tables(connection: sqlite3.Connection) -> list[str]:
    """Our tables, less those that triggers fill."""
    parts = connection.execute("SELECT type, name, sql FROM sqlite_master").fetchall()
    triggers = " ".join(text for kind, _, text in parts if kind == "trigger")
    filled = {"sqlite_sequence", *re.findall(r"INSERT INTO (\w+)", triggers)}
    return [name for kind, name, _ in parts if kind == "table" and name not in filled]


def create(connection: sqlite3.Connection, version: int) -> None:
    """Give an empty database the schema of some version, for rows of that age."""
    for step in MIGRATIONS[:version]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {version:d}")


def migrate(connection: sqlite3.Connection) -> None:
    """Apply every missing step, or none of them."""
    if check_version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, because another copy may have got the lock first.
        for step in MIGRATIONS[check_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
