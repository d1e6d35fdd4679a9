"""Whether a store, or an unpacked backup, is fit to run a kiosk on."""

from contextlib import closing
from pathlib import Path

from kiosk.engine.game import Game
from kiosk.settings import load_settings
from kiosk.store.database import DamagedStoreError, Database, NewerStoreError
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.zip_file import BadBackupError, not_a_backup


def examine_store(path: Path) -> Game | None:
    """Checks a store's file and tables. Returns its latest game, or raises StoreError."""
    with closing(Database(path)) as database:
        database.verify()
        stored = EventLog(database).latest()
    return stored.game if stored else None


def examine_unpacked(unpacked: DataFolder, despite_damage: bool = False) -> None:
    """Raises BadBackupError unless the games and the settings can all be read.

    If `despite_damage` is true, only the latest game is checked. The hall cannot start without that
    game.
    """
    try:
        examine_store(unpacked.store)
        if despite_damage:
            return
        with closing(Database(unpacked.store)) as database:
            EventLog(database).verify()
    except NewerStoreError as error:
        raise BadBackupError(_("This backup is from a newer kiosk; upgrade first.")) from error
    except DamagedStoreError as error:
        raise not_a_backup() from error
    try:
        load_settings(unpacked.settings)
    except KioskError as error:
        cause = str(error).replace(f"{unpacked.path}/", "")
        raise BadBackupError(
            _("The settings in this backup cannot be used. {cause}", cause=cause)
        ) from error
