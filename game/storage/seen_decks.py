"""Decks that the player has seen, whether or not a game of them is still in the library."""

import sqlite3

# Enough that nobody outlasts it in the day for which a daily deal can be clean.
MOST_REMEMBERED = 2000


def is_known(sql: sqlite3.Connection, game: str, deck: str) -> bool:
    query = (
        "SELECT 1 FROM games WHERE deck = :deck AND game = :game UNION ALL "
        "SELECT 1 FROM seen_decks WHERE deck = :deck AND game = :game LIMIT 1"
    )
    return bool(sql.execute(query, {"deck": deck, "game": game}).fetchall())


def remember(sql: sqlite3.Connection, game: str, deck: str) -> None:
    """Make this the newest of the remembered decks, and forget the oldest."""
    sql.execute("INSERT OR REPLACE INTO seen_decks (game, deck) VALUES (?, ?)", (game, deck))
    sql.execute(
        "DELETE FROM seen_decks WHERE id <= (SELECT max(id) FROM seen_decks) - ?",
        (MOST_REMEMBERED,),
    )
