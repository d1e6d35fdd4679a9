"""Reads and wipes every field of the store that can hold a person's name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kiosk.store.database import Database
from kiosk.store.members import Status

_ENTERED_NAMES = """
SELECT sequence, events.game, json_extract(body, '$.player'), json_extract(body, '$.name'),
    json_extract(body, '$.member'), link.member, result IS NULL AND NOT discarded
FROM events
JOIN games ON id = events.game
LEFT JOIN player_links AS link
    ON link.game = events.game AND link.player = json_extract(body, '$.player')
WHERE kind = 'PlayerEntered'
"""


@dataclass(frozen=True)
class EnteredName:
    """The name in one stored PlayerEntered event."""

    sequence: int
    game: int
    player: int
    name: str
    # The member id that is stored in the event.
    logged_member: int | None
    # The id of the member to whom the secretary linked this player afterwards.
    linked_member: int | None
    is_in_play: bool


@dataclass(frozen=True)
class _TextField:
    """The SQL to read and to change one column or JSON field that holds typed text.

    `select` returns rows of (key, text), and `update` takes (text, key).
    """

    select: str
    update: str


@dataclass(frozen=True)
class TypedText:
    field: _TextField
    key: int | str
    text: str


def _column(table: str, key: str, column: str) -> _TextField:
    return _TextField(
        f"SELECT {key}, {column} FROM {table}", f"UPDATE {table} SET {column} = ? WHERE {key} = ?"
    )


def _in_signature(part: str) -> _TextField:
    return _TextField(
        f"SELECT sequence, json_extract(body, '$.by.{part}') AS text FROM events WHERE text != ''",
        f"UPDATE events SET body = json_set(body, '$.by.{part}', ?) WHERE sequence = ?",
    )


_TEXT_FIELDS = (
    _in_signature("author"),
    _in_signature("reason"),
    _column("rulings", "word", "author"),
    _column("rulings", "word", "reason"),
    _column("game_labels", "game", "title"),
    _column("tournaments", "id", "name"),
    _column("entrant_penalties", "id", "author"),
    _column("entrant_penalties", "id", "reason"),
)


class Names:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entered(self) -> list[EnteredName]:
        """Returns the players' names as entered in all games, including deleted games."""
        with self._database.reading() as db:
            rows = db.execute(_ENTERED_NAMES)
            return [
                EnteredName(sequence, game, player, name, logged, linked, bool(is_in_play))
                for sequence, game, player, name, logged, linked, is_in_play in rows
            ]

    def typed(self) -> Iterator[TypedText]:
        """Yields the free texts that may hold a name: signatures, reasons, and titles."""
        with self._database.reading() as db:
            for field in _TEXT_FIELDS:
                for key, text in db.execute(field.select):
                    yield TypedText(field, key, text)

    def wipe_entered(self, names: Iterable[EnteredName]) -> None:
        with self._database.writing() as db:
            db.executemany(
                "UPDATE events SET body = json_set(body, '$.name', '') WHERE sequence = ?",
                [(name.sequence,) for name in names],
            )

    def save_typed(self, texts: Iterable[TypedText]) -> None:
        with self._database.writing() as db:
            for typed in texts:
                db.execute(typed.field.update, (typed.text, typed.key))

    def wipe_member(self, member_id: int) -> None:
        """Wipes a member's name and number.

        The member stays in the table as a former member, so that their results are kept.
        """
        with self._database.writing() as db:
            db.execute(
                "UPDATE members SET number = NULL, name = '', club = '', category = '', status = ?,"
                " present_after = NULL WHERE id = ?",
                (Status.FORMER, member_id),
            )
