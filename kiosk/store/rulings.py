"""The rulings that the club remembers for its later games."""

from dataclasses import dataclass
from datetime import date

from kiosk.store.database import Database


@dataclass(frozen=True)
class Ruling:
    word: str
    accepted: bool
    author: str
    reason: str
    day: date


class Rulings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Ruling]:
        """In alphabetical order."""
        with self._database.reading() as db:
            rows = db.execute("SELECT word, accepted, author, reason, day FROM rulings ORDER BY 1")
            return [
                Ruling(word, bool(accepted), author, reason, date.fromisoformat(day))
                for word, accepted, author, reason, day in rows
            ]

    def remember(self, ruling: Ruling) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT OR REPLACE INTO rulings VALUES (?, ?, ?, ?, ?)",
                (ruling.word, ruling.accepted, ruling.author, ruling.reason, str(ruling.day)),
            )

    def forget(self, word: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM rulings WHERE word = ?", (word,))
