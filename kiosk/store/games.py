"""Lists the stored duplicate games, with their titles and results, without replaying them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from kiosk.engine.duplicate.presence import Presence
from kiosk.engine.events import GameFinished
from kiosk.store.codec import decode
from kiosk.store.database import Database
from kiosk.store.summaries import Summary, read_partial_presence, read_summaries

# The join on `events` selects each game's first event, which is always GameStarted.
_GAMES = """
SELECT games.id, coalesce(label.day, games.day) AS played, coalesce(title, ''), simulated, imported,
    result IS NOT NULL, iif(counts_is_chosen, counts, NULL), json_extract(body, '$.first_drawer'),
    tournament, coalesce(tournaments.name || ' (' || number || ')', '')
FROM games
JOIN events ON sequence = (SELECT min(sequence) FROM events WHERE game = games.id)
LEFT JOIN game_labels AS label ON label.game = games.id
LEFT JOIN tournament_games ON tournament_games.game = games.id
LEFT JOIN tournaments ON tournaments.id = tournament
WHERE NOT (classic OR discarded) AND (:tournament IS NULL OR tournament = :tournament)
ORDER BY played, games.id
"""
# Selects the member number of whoever last drew a game's first rack. Only the last 30 games are
# searched, so that the query stays fast as games accumulate.
_LAST_DRAWERS_NUMBER = """
SELECT members.number
FROM (
    SELECT id, simulated, coalesce(copy_of, id) AS played_as FROM games
    WHERE NOT discarded AND (copy_of OR NOT imported) ORDER BY played_as DESC LIMIT 30
) AS recent
JOIN events ON sequence = (SELECT min(sequence) FROM events WHERE game = recent.id)
JOIN members ON members.id = json_extract(body, '$.first_drawer') AND members.number
ORDER BY simulated, played_as DESC
LIMIT 1
"""


@dataclass(frozen=True)
class GameRow:
    id: int
    day: date | None
    title: str
    simulated: bool
    imported: bool
    finished: bool
    # The secretary's choice of whether the game counts for the season. None if they made no choice.
    chosen_to_count: bool | None
    # The id of the member who drew the first rack.
    first_drawer: int | None
    # The id of the game's tournament, or None for a game of an ordinary club evening.
    tournament: int | None
    # The tournament's name and the game's number in it, such as "Spring cup (2)".
    title_in_tournament: str
    # The game's summary, which is empty until the game is finished.
    summary: Summary


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[GameRow]:
        """Returns all games, oldest first."""
        return self._select(None)

    def of_tournament(self, tournament: int) -> list[GameRow]:
        return self._select(tournament)

    def _select(self, tournament: int | None) -> list[GameRow]:
        with self._database.reading() as db:
            rows = db.execute(_GAMES, {"tournament": tournament}).fetchall()
            summaries = read_summaries(db)
            return [_game_row(row, summaries) for row in rows]

    def result(self, game: int) -> GameFinished | None:
        """Returns the game's result, later corrections included, or None if it is still in play."""
        with self._database.reading() as db:
            row = db.execute(
                "SELECT kind, body FROM games JOIN events ON sequence = result WHERE id = ?",
                (game,),
            ).fetchone()
            event = decode(*row) if row else None
        return event if isinstance(event, GameFinished) else None

    def partial_presence(self, game: int) -> dict[int, Presence]:
        with self._database.reading() as db:
            return read_partial_presence(db, game)

    def label(self, game: int, day: date | None, title: str, counts: bool | None) -> None:
        """Saves a game's date, its title, and whether it counts for the season.

        If `day` is None, the game keeps its original date. If `counts` is None, the kiosk decides
        whether the game counts.
        """
        with self._database.writing() as db:
            db.execute(
                "REPLACE INTO game_labels (game, day, title, counts, counts_is_chosen)"
                " VALUES (?, ?, ?, ?, ?)",
                (game, day.isoformat() if day else None, title, bool(counts), counts is not None),
            )

    def mark_as_copy(self, copy: int, original: int) -> None:
        """Records that the imported game `copy` is a corrected version of the game `original`.

        The column `copy_of` gets the id of the game as it was played on this kiosk, even if
        `original` is itself a copy. It stays NULL if the game was played elsewhere.
        """
        with self._database.writing() as db:
            db.execute(
                "UPDATE games SET copy_of = coalesce(copy_of,"
                " (SELECT iif(imported, copy_of, id) FROM games WHERE id = ?)) WHERE id = ?",
                (original, copy),
            )

    def last_drawers_number(self) -> int:
        """Returns the member number of whoever most recently drew a game's first rack, or 0.

        Imported games are ignored, except corrected copies of games played in the hall. Simulated
        games are used only if no real game records who drew.
        """
        with self._database.reading() as db:
            row = db.execute(_LAST_DRAWERS_NUMBER).fetchone()
        return int(row[0]) if row else 0


def _game_row(row: Sequence[Any], summaries: Mapping[int, Summary]) -> GameRow:
    game, day, title, simulated, imported, finished, counts, drawer, tournament, its_title = row
    return GameRow(
        game,
        date.fromisoformat(day) if day else None,
        title,
        bool(simulated),
        bool(imported),
        bool(finished),
        None if counts is None else bool(counts),
        drawer,
        tournament,
        its_title,
        summaries.get(game, Summary()),
    )
