"""Tracks whether every finished game is in a backup outside the kiosk's own disk."""

from contextlib import closing, suppress

from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.files import DataFolder, write_whole
from kiosk.upkeep.backups.label import newest_result


def stored_result(data: DataFolder) -> int:
    """Returns a number that grows whenever a game is finished, imported or corrected afterwards."""
    with closing(Database(data.store)) as database:
        return newest_result(EventLog(database).games())


def copied_result(data: DataFolder) -> int:
    """Returns what `stored_result` was in the last backup that was copied off the kiosk's disk."""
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
    """After a restore, lowers `copied_result` so that it is not above `stored_result`.

    Restoring an older backup lowers `stored_result`, so the next games get numbers that were used
    before. If `copied_result` stayed high, those games would seem to be backed up already.
    """
    note_copied(data, min(copied_result(data), stored_result(data)))
