"""One log of events per game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kiosk.engine.apply import replay
from kiosk.engine.events import Event, GameFinished, GameStarted
from kiosk.engine.game import Game
from kiosk.store.codec import decode, encode
from kiosk.store.database import Database

_LATEST = "SELECT max(id) FROM games WHERE NOT (imported OR discarded)"
# Every result of a game but its first follows a correction.
_AFTER_CHECKS = f"""
SELECT game, count(*) FROM events AS later
WHERE kind = 'GameFinished' AND sequence > (
    SELECT coalesce(min(sequence), 0) FROM events
    WHERE game = ({_LATEST})
) AND EXISTS (
    SELECT 1 FROM events
    WHERE game = later.game AND kind = 'GameFinished' AND sequence < later.sequence
)
GROUP BY game ORDER BY game DESC LIMIT ?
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
    # Names the result, and changes with each after-check. None until the game is finished.
    result: int | None


class EventLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, request: str, history: Sequence[Event], imported: bool = False) -> int:
        """Save a new game and give its id. An imported one is never the hall's latest."""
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
        self, game: int, request: str, events: Sequence[Event], seconds_used: float = 0
    ) -> None:
        """Save all of a request's events or none, and with them where the clock stands."""
        with self._database.writing() as db:
            db.execute("UPDATE games SET seconds_used = ? WHERE id = ?", (seconds_used, game))
            for event in events:
                sequence = db.execute(
                    "INSERT INTO events (game, request, kind, body) VALUES (?, ?, ?, ?)",
                    (game, request, *encode(event)),
                ).lastrowid
                if isinstance(event, GameFinished):
                    db.execute("UPDATE games SET result = ? WHERE id = ?", (sequence, game))

    def discard(self, game: int) -> None:
        """From now on it is in no list, and cannot be loaded."""
        with self._database.writing() as db:
            db.execute("UPDATE games SET discarded = TRUE WHERE id = ?", (game,))

    def knows(self, request: str) -> bool:
        with self._database.reading() as db:
            found = db.execute("SELECT 1 FROM events WHERE request = ? LIMIT 1", (request,))
            return found.fetchone() is not None

    def games(self) -> list[ListedGame]:
        """The newest first."""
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
        """The games corrected since the hall's latest one began, and how often; oldest first."""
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
            events = db.execute(
                "SELECT kind, body FROM events WHERE game = ? ORDER BY sequence", (game,)
            )
            return StoredGame(game, replay(decode(*event) for event in events), row[0])
