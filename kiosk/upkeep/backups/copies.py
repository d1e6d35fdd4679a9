"""Tracks whether every finished game is in a backup outside the kiosk's own disk."""

from contextlib import closing, suppress

from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.files import DataFolder, write_whole
from kiosk.upkeep.backups.label import newest_result


def stored_result(data: DataFolder) -> int:
    """Returns the live store's `newest_result`, a number that grows with every result."""
    with closing(Database(data.store)) as database:
        return newest_result(EventLog(database).games())


def copied_result(data: DataFolder) -> int:
    """Returns the `newest_result` of the last backup that was copied off the kiosk's disk."""
    try:
        return int(data.copied_elsewhere.read_text())
    except (OSError, ValueError):
        return 0


def note_copied(data: DataFolder, result: int) -> None:
    # Ignore a failure to record the copy, as on a full disk: the copy itself has succeeded.
    with suppress(OSError):
        if result != copied_result(data):
            write_whole(data.copied_elsewhere, str(result).encode())


def note_store_replaced(data: DataFolder) -> None:
    """After a restore, lowers the recorded `copied_result` to at most the store's `stored_result`.

    A restore sets the count of results back, so new results get numbers that were used before. If
    `copied_result` stayed high, those new results would seem to be backed up already.
    """
    note_copied(data, min(copied_result(data), stored_result(data)))
