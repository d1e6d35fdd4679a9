"""The entrants of tournaments: who they are, where they sat in each game, and their penalties."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.store.database import Database


@dataclass(frozen=True)
class Entrant:
    # 0 for someone who is not stored.
    id: int
    # Where they sit in the next game, or sat before withdrawing. 0 until a table is given out.
    table: int
    # Empty once anonymised.
    name: str
    club: str = ""
    team: str = ""
    # By the header of its column, such as {"Series": "A", "Rating": "1480"}.
    details: Mapping[str, str] = field(default_factory=dict)
    # The id of the member who is this same person.
    member: int | None = None
    is_withdrawn: bool = False


@dataclass(frozen=True)
class Penalty:
    id: int
    entrant: int
    # They are taken off the entrant's total.
    points: int
    author: str
    reason: str


class Entrants:
    """Stores what it is given. `club.tournaments.entrant_list.EntrantList` checks it first."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, tournament: int) -> list[Entrant]:
        """In the order of their tables. Those who withdrew come last."""
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT id, table_number, name, club, team, details, member, is_withdrawn"
                " FROM entrants WHERE tournament = ? ORDER BY is_withdrawn, table_number, id",
                (tournament,),
            )
            return [
                Entrant(entrant, table, name, club, team, json.loads(details), member, bool(left))
                for entrant, table, name, club, team, details, member, left in rows
            ]

    def save(self, tournament: int, entrant: Entrant) -> int:
        """Add or change an entrant, and give the id."""
        values = {**vars(entrant), "tournament": tournament, "details": json.dumps(entrant.details)}
        with self._database.writing() as db:
            (saved,) = db.execute(
                "REPLACE INTO entrants VALUES (nullif(:id, 0), :tournament, :table, :name, :club,"
                " :team, :details, :member, :is_withdrawn) RETURNING id",
                values,
            ).fetchone()
        return int(saved)

    def delete(self, entrant: int) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM entrant_seats WHERE entrant = ?", (entrant,))
            db.execute("DELETE FROM entrant_penalties WHERE entrant = ?", (entrant,))
            db.execute("DELETE FROM entrants WHERE id = ?", (entrant,))

    def seats(self, game: int) -> dict[int, int]:
        """The id of the entrant at each table of this game."""
        with self._database.reading() as db:
            rows = db.execute("SELECT player, entrant FROM entrant_seats WHERE game = ?", (game,))
            return dict(rows)

    def set_seats(self, game: int, seats: Mapping[int, int]) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM entrant_seats WHERE game = ?", (game,))
            db.executemany(
                "INSERT INTO entrant_seats VALUES (?, ?, ?)",
                [(game, table, entrant) for table, entrant in seats.items()],
            )

    def penalties(self, tournament: int) -> list[Penalty]:
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT penalty.id, entrant, points, author, reason"
                " FROM entrant_penalties AS penalty JOIN entrants ON entrants.id = entrant"
                " WHERE tournament = ? ORDER BY penalty.id",
                (tournament,),
            )
            return [Penalty(*row) for row in rows]

    def add_penalty(self, penalty: Penalty) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT INTO entrant_penalties VALUES (NULL, :entrant, :points, :author, :reason)",
                vars(penalty),
            )

    def remove_penalty(self, entrant: int, penalty: int) -> None:
        with self._database.writing() as db:
            db.execute(
                "DELETE FROM entrant_penalties WHERE id = ? AND entrant = ?", (penalty, entrant)
            )
