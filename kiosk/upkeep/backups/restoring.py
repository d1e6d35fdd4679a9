"""Putting a backup back. Nothing is ever thrown away for it, and a power cut does no harm.

`stage` may run beside the hall; `finish_restore` runs before the store is opened.
"""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from kiosk.store.database import DamagedStoreError, Database, files_of
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE, DataFolder, alone_in, sync_folder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.folders import Backup, Backups
from kiosk.upkeep.backups.recordings import use_the_copy_if_gone
from kiosk.upkeep.backups.zip_file import examine_store, unpack

# Reading a larger store whole would hold up the start; its next backup does that.
EXAMINED_AT_START = 20 * MEGABYTE


def stage(data: DataFolder, backup: Path) -> None:
    """Unpack and examine it. From the moment this returns, the next start puts it in place."""
    with _unpacked(data, backup) as unpacked:
        use_the_copy_if_gone(data, DataFolder(unpacked))
        shutil.rmtree(data.restoring, ignore_errors=True)
        unpacked.rename(data.restoring)
        sync_folder(data.path)


def newest_good(data: DataFolder, backups: Iterable[Backup]) -> Backup | None:
    for backup in backups:
        with suppress(KioskError, OSError), _unpacked(data, backup.path):
            return backup
    return None


def finish_restore(data: DataFolder) -> None:
    """Each step is a rename, and is skipped if an earlier attempt got past it."""
    staged = DataFolder(data.restoring)
    if not staged.path.exists():
        return
    if staged.store.exists():
        _keep_what_is_there(data)
        for path in reversed(files_of(data.store)):
            path.unlink(missing_ok=True)
        staged.store.replace(data.store)
    if staged.settings.exists():
        staged.settings.replace(data.settings)
    for new, old in zip(staged.kept_folders, data.kept_folders, strict=True):
        if new.exists():
            shutil.rmtree(old, ignore_errors=True)
            new.replace(old)
    sync_folder(data.path)
    # Else the newest backup would be of what was just replaced, and a rescue would offer that.
    with suppress(KioskError, OSError):
        Backups(data).make(examine_store(data.store))
    shutil.rmtree(staged.path)


def refuse_damaged_store(data: DataFolder) -> None:
    refuse_vanished_store(data)
    with closing(Database(data.store)) as database:
        if data.store.stat().st_size <= EXAMINED_AT_START:
            database.verify()


def refuse_vanished_store(data: DataFolder) -> None:
    """Starting empty would hide the loss."""
    is_empty = not data.store.exists() or not data.store.stat().st_size
    if is_empty and Backups(data).all():
        raise DamagedStoreError(_("{file} is gone or empty.", file=data.store))


def start_empty(data: DataFolder) -> None:
    set_aside(data, files_of(data.store))
    Database(data.store).close()


def set_aside(data: DataFolder, paths: Iterable[Path]) -> Path:
    """Moves them into a new folder, which needs no free space, and gives that folder."""
    folder = next(path for number in count(1) if not (path := data.aside / str(number)).exists())
    folder.mkdir(parents=True)
    for path in paths:
        if path.exists():
            path.rename(folder / path.name)
    sync_folder(folder)
    return folder


def _keep_what_is_there(data: DataFolder) -> None:
    """As a backup, so that the console can undo the restore; else as the files themselves."""
    try:
        refuse_vanished_store(data)
        Backups(data).make(examine_store(data.store), kept=True)
    except (KioskError, OSError):
        set_aside(data, [*files_of(data.store), data.settings, *data.kept_folders])


@contextmanager
def _unpacked(data: DataFolder, backup: Path) -> Iterator[Path]:
    draft = data.cache / "unpacking" / "backup"
    with alone_in(draft.parent):
        shutil.rmtree(draft, ignore_errors=True)
        try:
            unpack(backup, DataFolder(draft))
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)
