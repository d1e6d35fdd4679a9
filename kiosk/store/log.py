"""One log of events per game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kiosk.engine.apply import replay
from kiosk.engine.events import DayCorrected, Event, GameFinished, GameStarted
from kiosk.engine.game import Game
from kiosk.store.codec import encode, read_history
from kiosk.store.database import Database
from kiosk.store.seats import Seats
from kiosk.store.summaries import save_summary
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_REPLAYED_TO_VERIFY = 30
_LATEST = "SELECT max(id) FROM games WHERE NOT (imported OR discarded)"
# Selects the ids of all tournament games.
_OF_TOURNAMENTS = "SELECT game FROM tournament_games WHERE game IS NOT NULL"
# Selects the latest game that was played here on an ordinary club evening. Before that game began,
# the wall announced all corrections made until then. A finished game that was deleted later still
# counts.
_LAST_WELCOMED = f"""
SELECT max(id) FROM games
WHERE NOT imported AND (result OR NOT discarded) AND id NOT IN ({_OF_TOURNAMENTS})
"""
# Counts each finished game's corrections that the wall has not announced yet. Every correction adds
# another GameFinished event. So the query counts the repeated GameFinished events that were saved
# after the game of `_LAST_WELCOMED` began.
_AFTER_CHECKS = f"""
SELECT game, count(*) FROM events AS later
WHERE kind = 'GameFinished' AND sequence > (
    SELECT coalesce(min(sequence), 0) FROM events
    WHERE game = ({_LAST_WELCOMED})
) AND EXISTS (
    SELECT 1 FROM events
    WHERE game = later.game AND kind = 'GameFinished' AND sequence < later.sequence
) AND NOT (SELECT discarded FROM games WHERE id = later.game) AND game NOT IN ({_OF_TOURNAMENTS})
GROUP BY game ORDER BY game DESC LIMIT ?
"""
# Whether the game's newest result comes from an import or a correction, rather than from the
# evening itself.
_IS_RESULT_LATE = """
SELECT imported OR (SELECT count(*) FROM events WHERE game = :game AND kind = 'GameFinished') > 1
FROM games WHERE id = :game
"""


@dataclass(frozen=True)
class StoredGame:
    id: int
    game: Game
    seconds_used: float


@dataclass(frozen=True)
class ListedGame:
    id: int
    day: date | None
    classic: bool
    simulated: bool
    imported: bool
    # The sequence number of the newest GameFinished event, or None while the game is in play. It
    # changes with each later correction.
    result: int | None


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, request: str, history: Sequence[Event], imported: bool = False) -> int:
        """Saves a new game and returns its id.

        If `imported` is true, `latest` will skip this game.
        """
        started = history[0]
        if not isinstance(started, GameStarted):
            raise ValueError("a game's history begins with GameStarted")
        with self._database.writing() as db:
            (game,) = db.execute("SELECT coalesce(max(id), 0) + 1 FROM games").fetchone()
            db.execute(
                "INSERT INTO games (id, day, classic, simulated, imported) VALUES (?, ?, ?, ?, ?)",
                (
                    game,
                    started.day or None,
                    bool(started.rules.classic),
                    started.simulated,
                    imported,
                ),
            )
            self.append(game, request, history)
        return int(game)

    def append(
        self,
        game: int,
        request: str,
        events: Sequence[Event],
        seconds_used: float = 0,
        after: Game | None = None,
    ) -> None:
        """Saves a request's events and the clock's position in one transaction.

        `after` is the game with these events applied. It is needed to save the summary of a
        finished game. If it is None, the game is replayed from its events instead, which is slower.
        """
        with self._database.writing() as db:
            updated = db.execute(
                "UPDATE games SET seconds_used = ? WHERE id = ? AND NOT discarded",
                (seconds_used, game),
            )
            if not updated.rowcount:
                raise KioskError(_("There is no game {number}.", number=game))
            for event in events:
                sequence = db.execute(
                    "INSERT INTO events (game, request, kind, body) VALUES (?, ?, ?, ?)",
                    (game, request, *encode(event)),
                ).lastrowid
                if isinstance(event, GameFinished):
                    db.execute("UPDATE games SET result = ? WHERE id = ?", (sequence, game))
                elif isinstance(event, DayCorrected):
                    db.execute("UPDATE games SET day = ? WHERE id = ?", (event.day, game))
                    db.execute("UPDATE game_labels SET day = NULL WHERE game = ?", (game,))
            if any(isinstance(event, GameFinished) for event in events):
                self._keep_for_the_season(game, after or replay(read_history(db, game)))

    def discard(self, game: int) -> None:
        """Hides the game: it is no longer listed and cannot be loaded. Its id is never reused."""
        with self._database.writing() as db:
            db.execute("UPDATE games SET discarded = TRUE WHERE id = ?", (game,))

    def count_discarded(self) -> int:
        with self._database.reading() as db:
            return int(db.execute("SELECT count(*) FROM games WHERE discarded").fetchone()[0])

    def verify(self) -> None:
        """Raises DamagedStoreError if any event is unreadable, or a recent game fails to replay."""
        games = self.games()
        with self._database.reading() as db:
            for game in games:
                read_history(db, game.id)
        # Replay only recent games. A replay takes 0.1 s or more, so all games of several years
        # would take minutes on a Pi.
        for game in games[:_REPLAYED_TO_VERIFY]:
            self.load(game.id)

    def has_game_in_play(self) -> bool:
        with self._database.reading() as db:
            found = db.execute("SELECT 1 FROM games WHERE result IS NULL AND NOT discarded")
            return found.fetchone() is not None

    def knows(self, request: str) -> bool:
        with self._database.reading() as db:
            found = db.execute("SELECT 1 FROM events WHERE request = ? LIMIT 1", (request,))
            return found.fetchone() is not None

    def starting_request(self, game: int) -> str:
        """The id of the request that started the game, or "" if there is no such game."""
        with self._database.reading() as db:
            row = db.execute(
                "SELECT request FROM events WHERE game = ? ORDER BY sequence LIMIT 1", (game,)
            ).fetchone()
        return row[0] if row else ""

    def games(self) -> list[ListedGame]:
        """Returns the games, newest first."""
        with self._database.reading() as db:
            rows = db.execute(
                "SELECT id, day, classic, simulated, imported, result FROM games"
                " WHERE NOT discarded ORDER BY id DESC"
            )
            return [
                ListedGame(
                    game,
                    date.fromisoformat(day) if day else None,
                    bool(classic),
                    bool(simulated),
                    bool(imported),
                    result,
                )
                for game, day, classic, simulated, imported, result in rows
            ]

    def after_checks(self, most_games: int) -> list[tuple[int, int]]:
        """Returns the finished games that were corrected since the latest game began.

        Each item is (game id, number of corrections). The oldest game comes first.
        """
        with self._database.reading() as db:
            rows = db.execute(_AFTER_CHECKS, (most_games,)).fetchall()
        return sorted(rows)

    def latest(self) -> StoredGame | None:
        """The last game that was played in the hall."""
        with self._database.reading() as db:
            (game,) = db.execute(_LATEST).fetchone()
        return self.load(game) if game else None

    def load(self, game: int) -> StoredGame | None:
        with self._database.reading() as db:
            row = db.execute(
                "SELECT seconds_used FROM games WHERE id = ? AND NOT discarded", (game,)
            ).fetchone()
            if row is None:
                return None
            return StoredGame(game, replay(read_history(db, game)), row[0])

    def _keep_for_the_season(self, game_id: int, game: Game) -> None:
        if game.rules.classic:
            return
        with self._database.writing() as db:
            save_summary(db, game_id, game)
            (is_late,) = db.execute(_IS_RESULT_LATE, {"game": game_id}).fetchone()
            Seats(self._database).keep_on_the_day(game_id, game.members.values(), bool(is_late))
