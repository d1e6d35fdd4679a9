"""The entrants of tournaments: who they are, where they sat in each game, and their penalties."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.store.database import Database


@dataclass(frozen=True)
class Entrant:
    # The id is 0 for an entrant who is not stored yet.
    id: int
    # The number of the table at which the entrant sits in the next game, or 0 if none is assigned
    # yet. An entrant who withdrew keeps their last table number.
    table: int
    # The name is empty once the entrant is anonymised.
    name: str
    club: str = ""
    team: str = ""
    # Maps the header of each extra column in the imported list to this entrant's value, such as
    # {"Series": "A", "Rating": "1480"}.
    details: Mapping[str, str] = field(default_factory=dict)
    # The entrant's member id, if they are a member of the club.
    member: int | None = None
    is_withdrawn: bool = False


@dataclass(frozen=True)
class Penalty:
    id: int
    entrant: int
    # The points that are deducted from the entrant's total.
    points: int
    author: str
    reason: str


class Entrants:
    """The SQL table of entrants. Callers validate first: see `club.tournaments.entrant_list`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, tournament: int) -> list[Entrant]:
        """Returns a tournament's entrants, sorted by table number. Those who withdrew come last."""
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
        """Adds or updates an entrant, and returns the id."""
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
        """Maps each table number in this game to the id of the entrant who sat there."""
        with self._database.reading() as db:
            rows = db.execute("SELECT player, entrant FROM entrant_seats WHERE game = ?", (game,))
            return dict(rows)

    def seated_games(self, tournament: int) -> set[int]:
        """The ids of the games that the tournament's entrants played, including discarded games."""
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT game FROM entrant_seats JOIN entrants ON id = entrant WHERE tournament = ?",
                (tournament,),
            )
            return {game for (game,) in rows}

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
