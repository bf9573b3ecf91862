"""The lessons that have been finished. Rows are only added, so two backups merge as they are."""

from game.storage.database import Database


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def finish(self, lesson: str, stars: int) -> None:
        self._database.change(
            "INSERT OR IGNORE INTO lessons (lesson, stars, day) VALUES (?, ?, ?)",
            (lesson, stars, self._database.today().isoformat()),
        )

    def stars(self) -> dict[str, int]:
        """The best of each lesson."""
        query = "SELECT lesson, max(stars) FROM lessons WHERE stars IN (1, 2, 3) GROUP BY lesson"
        return dict(self._database.rows(query))
