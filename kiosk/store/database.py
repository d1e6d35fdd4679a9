"""The SQLite file. Once a `writing` block has ended, what it wrote survives a power cut."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kiosk.engine.messages import RefusedError
from kiosk.store import migrations
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_log = logging.getLogger(__name__)

# The highest game id or member id that a request may contain. It is far below SQLite's limit.
LARGEST_ID = 999_999_999

# These errors are caused by the disk or by another process, so the store itself is intact. Any
# other error means that the store is damaged.
_NO_DAMAGE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


class StoreError(KioskError):
    """Reading from or saving to the store failed. A failed save changes nothing."""


class DamagedStoreError(StoreError):
    pass


class NewerStoreError(StoreError):
    pass


class Database:
    """One SQLite connection, to be used by one thread at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_writing = False
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._explained():
            found = _format_of(path)
            if found > migrations.FORMAT:
                raise NewerStoreError(_("{file} was written by a newer kiosk; upgrade.", file=path))
            self._db = sqlite3.connect(path, check_same_thread=False)
            try:
                self._db.execute("PRAGMA journal_mode = WAL")
                self._db.execute("PRAGMA synchronous = FULL")
                # Overwrite deleted content with zeros. Otherwise an anonymised name would stay in
                # the file's free space.
                self._db.execute("PRAGMA secure_delete = ON")
                if found < migrations.FORMAT:
                    self._migrate(found)
            except Exception:
                self._db.close()
                raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Opens a transaction. A nested block joins the outer transaction."""
        if self._is_writing:
            yield self._db
            return
        self._is_writing = True
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(_("Not saved: {cause}.", cause=_cause(error))) from error
        finally:
            self._is_writing = False

    def outside_changes(self) -> int:
        """A number that changes whenever another connection has saved something."""
        with self.reading() as db:
            return int(db.execute("PRAGMA data_version").fetchone()[0])

    def verify(self) -> None:
        """Raises DamagedStoreError if SQLite finds damage, or a table or column is missing."""
        with self.reading() as db:
            (finding,) = db.execute("PRAGMA integrity_check(1)").fetchone()
            if finding != "ok":
                raise sqlite3.DatabaseError(finding.rpartition("\n")[2])
            if missing := migrations.missing_columns(db):
                raise sqlite3.DatabaseError(f"no such column: {missing[0]}")

    def copy_to(self, path: Path) -> None:
        """Copies the store, even while others write. A plain file copy would miss the -wal file."""
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def rebuild(self) -> None:
        """Rewrites the whole file, so that no deleted text is left in it.

        Other connections cannot write while this runs.
        """
        with self._explained():
            self._db.execute("VACUUM")

    def empty_journal(self) -> None:
        """Empties SQLite's write-ahead log (the -wal file), which may still hold deleted text.

        If another connection is using that file, it is not emptied until the kiosk stops.
        """
        with self._explained():
            (patience,) = self._db.execute("PRAGMA busy_timeout").fetchone()
            self._db.execute("PRAGMA busy_timeout = 100")
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._db.execute(f"PRAGMA busy_timeout = {patience}")

    def close(self) -> None:
        self._db.close()

    def _migrate(self, found: int) -> None:
        if found:
            self.copy_to(self._path.with_name(f"{self._path.name}.format-{found}"))
        with self.writing() as db:
            migrations.migrate(db)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, RefusedError) as error:
            is_damage = _code(error) not in _NO_DAMAGE
            cause = _("the file is damaged") if is_damage else _cause(error)
            raise (DamagedStoreError if is_damage else StoreError)(
                _("The games in {file} cannot be read: {cause}.", file=self._path, cause=cause)
            ) from error


def files_of(store: Path) -> list[Path]:
    """Returns the paths of the store and of SQLite's -wal and -shm files beside it."""
    return [store.with_name(store.name + ending) for ending in ("", "-wal", "-shm")]


def _format_of(path: Path) -> int:
    """Returns a store's format number, or 0 for a store that is not created yet.

    It leaves the store's files unchanged.
    """
    if not path.exists():
        return 0
    # Open read-only if there is a -wal file, because closing a writable connection would merge that
    # file into the store. Otherwise open writable, because a read-only connection would leave an
    # empty -wal file behind.
    mode = "ro" if files_of(path)[1].exists() else "rw"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", uri=True)) as db:
        found, tables = db.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
    if found < 0 or (tables and not found):
        raise sqlite3.DatabaseError("not a kiosk's store")
    return int(found)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _cause(error: Exception) -> str:
    """Says in the club's language what SQLite's own message says in English."""
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return _("the disk is full")
        case sqlite3.SQLITE_READONLY:
            return _("the disk is read-only")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return _("the file is in use; try again in a moment")
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return _("the file cannot be opened")
        case sqlite3.SQLITE_NOMEM:
            return _("the memory is full")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _("the file is damaged")
        case _:
            _log.warning("SQLite says: %s", error)
            return _("the disk refuses")
