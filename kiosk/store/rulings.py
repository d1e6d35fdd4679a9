"""The rulings that the club remembers for its later games."""

import uuid
from dataclasses import dataclass, field
from datetime import date

from kiosk.engine.lexicon import spelling
from kiosk.engine.tiles import IJ
from kiosk.store.database import Database

_COLUMNS = "word, accepted, author, reason, day, list_was_binding, id"


@dataclass(frozen=True)
class Ruling:
    word: str
    accepted: bool
    author: str
    reason: str
    day: date
    # Whether the word list was binding for this word when the ruling was given, so that the word
    # scored zero if the list lacked it. None if that is unknown, for a ruling from store format 1.
    list_was_binding: bool | None = False
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


class Rulings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Ruling]:
        """Returns all rulings, sorted by word."""
        with self._database.reading() as db:
            rows = db.execute(f"SELECT {_COLUMNS} FROM rulings ORDER BY word")
            return [
                Ruling(
                    word,
                    bool(accepted),
                    author,
                    reason,
                    date.fromisoformat(day),
                    None if was_binding is None else bool(was_binding),
                    ruling_id,
                )
                for word, accepted, author, reason, day, was_binding, ruling_id in rows
            ]

    def remember(self, ruling: Ruling) -> None:
        """Saves a ruling, replacing any earlier one on the same word."""
        with self._database.writing() as db:
            self.forget(ruling.word)
            db.execute(
                f"INSERT INTO rulings ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    ruling.word,
                    ruling.accepted,
                    ruling.author,
                    ruling.reason,
                    ruling.day.isoformat(),
                    ruling.list_was_binding,
                    ruling.id,
                ),
            )

    def forget(self, word: str) -> None:
        """Deletes the ruling on this word, whether it spells IJ as one tile or as two letters."""
        with self._database.writing() as db:
            db.execute("DELETE FROM rulings WHERE replace(word, ?, 'IJ') = ?", (IJ, spelling(word)))
