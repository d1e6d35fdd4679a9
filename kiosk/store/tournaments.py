"""Stores the tournaments, with their rules and their games. The entrants are in `entrants.py`."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from pydantic import TypeAdapter

from kiosk.engine.game import ScriptedTurn
from kiosk.store.database import Database

# How entrants with equal totals are ranked.
# - "shared": they get the same rank.
# - "last_game": the higher total in the last game wins. If that is equal too, compare the points
#   turn by turn, starting with the last turn.
TieBreak = Literal["shared", "last_game"]
TeamScore = Literal["places", "points"]


@dataclass(frozen=True)
class TournamentRules:
    """How a tournament is ranked. The defaults follow Dutch and Flemish interclub matches."""

    # The number of games in the tournament. After the last one, NEXT begins the prize-giving.
    games: int = 1
    tie_break: TieBreak = "shared"
    team_best: int = 4
    team_by: TeamScore = "places"
    # True if each club is one team. False if the entrants name their own teams.
    clubs_are_teams: bool = True
    # The extra columns of the entrant list (keys of `Entrant.details`) that divide the entrants
    # into groups. With "Series", for example, each series has its own standings and prizes.
    categories: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tournament:
    # The id is 0 for a tournament that is not stored yet.
    id: int
    name: str
    day: date
    rules: TournamentRules = field(default_factory=TournamentRules)


@dataclass(frozen=True)
class PreparedGame:
    racks: tuple[str, ...]
    # The turns of a game in which both the racks and the words are fixed. Empty if only the racks
    # are fixed.
    script: tuple[ScriptedTurn, ...] = ()


_RULES = TypeAdapter(TournamentRules)
_PREPARED = TypeAdapter(PreparedGame)


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Tournament]:
        """Returns all tournaments, latest first."""
        return self._select("TRUE")

    def with_id(self, tournament: int) -> Tournament | None:
        return next(iter(self._select("id = ?", tournament)), None)

    def of_game(self, game: int) -> Tournament | None:
        found = self._select("id = (SELECT tournament FROM tournament_games WHERE game = ?)", game)
        return next(iter(found), None)

    def chosen_for(self, day: date) -> Tournament | None:
        return next(iter(self._select("chosen_for = ?", day.isoformat())), None)

    def choose(self, tournament: int | None, day: date) -> None:
        """Say which tournament the hall plays on that day. None makes it a club evening."""
        with self._database.writing() as db:
            values = {"day": day.isoformat(), "id": tournament}
            db.execute("UPDATE tournaments SET chosen_for = NULL WHERE chosen_for = :day", values)
            db.execute("UPDATE tournaments SET chosen_for = :day WHERE id = :id", values)

    def save(self, tournament: Tournament) -> int:
        """Adds or updates a tournament, and returns its id.

        If the tournament's date changes and the hall was set to play it on the old date, the hall
        will play it on the new date instead.
        """
        rules = _RULES.dump_json(tournament.rules).decode()
        before = self.with_id(tournament.id)
        with self._database.writing() as db:
            if before and self.chosen_for(before.day) == before:
                self.choose(before.id, tournament.day)
            (saved,) = db.execute(
                "INSERT INTO tournaments (id, name, day, rules) VALUES (nullif(?, 0), ?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE"
                " SET name = excluded.name, day = excluded.day, rules = excluded.rules"
                " RETURNING id",
                (tournament.id, tournament.name, tournament.day.isoformat(), rules),
            ).fetchone()
        return int(saved)

    def delete(self, tournament: int) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM tournament_games WHERE tournament = ?", (tournament,))
            db.execute("DELETE FROM tournaments WHERE id = ?", (tournament,))

    def games(self, tournament: int) -> dict[int, int]:
        """Maps game numbers (1, 2, ...) to game ids, for games that were started or imported."""
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT number, game FROM tournament_games JOIN games ON games.id = game"
                " WHERE tournament = ? AND NOT discarded ORDER BY number",
                (tournament,),
            )
            return dict(rows)

    def set_game(self, tournament: int, number: int, game: int) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT INTO tournament_games (tournament, number, game) VALUES (?, ?, ?)"
                " ON CONFLICT (tournament, number) DO UPDATE SET game = excluded.game",
                (tournament, number, game),
            )

    def prepared(self, tournament: int) -> dict[int, PreparedGame]:
        """Maps each game's number in the tournament to its prepared racks."""
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT number, prepared FROM tournament_games"
                " WHERE tournament = ? AND prepared IS NOT NULL",
                (tournament,),
            )
            return {number: _PREPARED.validate_json(prepared) for number, prepared in rows}

    def prepare(self, tournament: int, number: int, prepared: PreparedGame | None) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT INTO tournament_games (tournament, number, prepared) VALUES (?, ?, ?)"
                " ON CONFLICT (tournament, number) DO UPDATE SET prepared = excluded.prepared",
                (tournament, number, _PREPARED.dump_json(prepared).decode() if prepared else None),
            )

    def _select(self, condition: str, *values: object) -> list[Tournament]:
        with self._database.reading() as db:
            rows = db.execute(
                f"SELECT id, name, day, rules FROM tournaments WHERE {condition}"
                " ORDER BY day DESC, id DESC",
                values,
            )
            return [
                Tournament(tournament, name, date.fromisoformat(day), _RULES.validate_json(rules))
                for tournament, name, day, rules in rows
            ]
