"""The SQLite file. What a `writing` block has returned from survives a power cut."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.engine.messages import RefusedError
from kiosk.errors import KioskError
from kiosk.i18n import _

FORMAT = 1

_SCHEMA = Path(__file__).with_name("schema")


class StoreError(KioskError):
    """Nothing was saved, or nothing could be read."""


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_writing = False
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._explained():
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
            tables = "".join(path.read_text() for path in sorted(_SCHEMA.glob("1/*.sql")))
            self._db.executescript(f"BEGIN; {tables} PRAGMA user_version = {FORMAT}; COMMIT;")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. A block inside another is part of the outer one."""
        if self._is_writing:
            yield self._db
            return
        self._is_writing = True
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(_("Not saved: the disk refuses ({cause}).", cause=error)) from error
        finally:
            self._is_writing = False

    def verify(self) -> None:
        """Raise StoreError if any page of the file is damaged."""
        with self.reading() as db:
            (finding,) = db.execute("PRAGMA quick_check(1)").fetchone()
            if finding != "ok":
                raise sqlite3.DatabaseError(finding)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, RefusedError) as error:
            cause = str(error).partition("\n")[0]
            raise StoreError(
                _("The games in {file} cannot be read ({cause}).", file=self._path, cause=cause)
            ) from error
