"""One log of events per game, in SQLite. What `append` has returned from survives a power cut."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kiosk.engine.apply import replay
from kiosk.engine.events import Event
from kiosk.engine.game import Game
from kiosk.engine.messages import RefusedError
from kiosk.errors import KioskError
from kiosk.i18n import _
from kiosk.store.codec import decode, encode

FORMAT = 1

# `sequence` gives the order: a Pi without a clock battery boots in the past.
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    seconds_used REAL NOT NULL
);
CREATE TABLE events (
    sequence INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    request TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    recorded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
CREATE INDEX events_by_game ON events (game);
CREATE INDEX events_by_request ON events (request);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class StoreError(KioskError):
    """Nothing was saved, or nothing could be read."""


@dataclass(frozen=True)
class StoredGame:
    id: int
    game: Game
    seconds_used: float


class EventLog:
    """For one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._reading():
            self._db = sqlite3.connect(path, check_same_thread=False)
            try:
                self._prepare()
            except Exception:
                self._db.close()
                raise

    def _prepare(self) -> None:
        (found,) = self._db.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise StoreError(_("{file} was written by a newer kiosk; upgrade.", file=self._path))
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        if not found:
            self._db.executescript(_SCHEMA)

    def append(self, game: int, request: str, events: Sequence[Event], seconds_used: float) -> None:
        """Save all of a request's events or none, and with them where the clock stands."""
        with self._writing():
            self._db.execute(
                "INSERT INTO games VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET seconds_used = excluded.seconds_used",
                (game, seconds_used),
            )
            self._db.executemany(
                "INSERT INTO events (game, request, kind, body) VALUES (?, ?, ?, ?)",
                [(game, request, *encode(event)) for event in events],
            )

    def knows(self, request: str) -> bool:
        with self._reading():
            found = self._db.execute("SELECT 1 FROM events WHERE request = ? LIMIT 1", (request,))
            return found.fetchone() is not None

    def latest(self) -> StoredGame | None:
        with self._reading():
            (game,) = self._db.execute("SELECT max(id) FROM games").fetchone()
        return self.load(game) if game else None

    def load(self, game: int) -> StoredGame | None:
        with self._reading():
            row = self._db.execute(
                "SELECT seconds_used FROM games WHERE id = ?", (game,)
            ).fetchone()
            if row is None:
                return None
            events = self._db.execute(
                "SELECT kind, body FROM events WHERE game = ? ORDER BY sequence", (game,)
            )
            return StoredGame(game, replay(decode(*event) for event in events), row[0])

    def verify(self) -> None:
        """Raise StoreError if any page of the file is damaged."""
        with self._reading():
            (finding,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
            if finding != "ok":
                raise sqlite3.DatabaseError(finding)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, RefusedError) as error:
            cause = str(error).partition("\n")[0]
            raise StoreError(
                _("The games in {file} cannot be read ({cause}).", file=self._path, cause=cause)
            ) from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                yield
        except sqlite3.Error as error:
            raise StoreError(_("Not saved: the disk refuses ({cause}).", cause=error)) from error
