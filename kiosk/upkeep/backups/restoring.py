"""Restores a backup. The replaced data is kept, and a power cut halfway does no harm.

A restore has two steps. `stage` unpacks and checks the backup; the hall may be running meanwhile.
`finish_restore` moves the files into place at the next start, before the store is opened.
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
from kiosk.upkeep.backups.anonymised import add_anonymised, anonymised_in, note_nameless_members
from kiosk.upkeep.backups.copies import note_store_replaced
from kiosk.upkeep.backups.examining import examine_store, examine_unpacked
from kiosk.upkeep.backups.folders import Backup, Backups
from kiosk.upkeep.backups.label import Label
from kiosk.upkeep.backups.recordings import use_the_copy_if_gone
from kiosk.upkeep.backups.wiping import wipe_unpacked
from kiosk.upkeep.backups.zip_file import LABEL, unpack

# The store is checked for damage at start-up only if it has at most this many bytes. Checking a
# larger one would be slow, so it is checked at its next backup instead.
EXAMINED_AT_START = 20 * MEGABYTE


def stage(data: DataFolder, backup: Path, despite_damage: bool = False) -> None:
    """Prepares a backup to be restored at the next start. Raises KioskError if it is bad."""
    with _unpacked(data, backup, despite_damage) as unpacked:
        use_the_copy_if_gone(data, DataFolder(unpacked))
        if not _has_vanished(data):
            # Ignore errors here: the store that is being replaced may well be damaged.
            with suppress(KioskError):
                note_nameless_members(data)
        wipe_unpacked(data, DataFolder(unpacked))
        shutil.rmtree(data.restoring, ignore_errors=True)
        unpacked.rename(data.restoring)
        sync_folder(data.path)


def newest_good(data: DataFolder, backups: Iterable[Backup]) -> Backup | None:
    for backup in backups:
        with suppress(KioskError, OSError), _unpacked(data, backup.path):
            return backup
    return None


def finish_restore(data: DataFolder) -> Label | None:
    """Moves a staged backup into place, and returns its label. Returns None if none was staged.

    Each step is a rename, and is skipped if it was already done before a power cut.
    """
    staged = DataFolder(data.restoring)
    if not staged.path.exists():
        return None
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
    add_anonymised(data, anonymised_in(staged))
    note_store_replaced(data)
    # Back up the restored data now. Otherwise the newest backup would hold the replaced data, and
    # the kiosk would offer that data if the store is damaged later.
    with suppress(KioskError, OSError):
        Backups(data).make(examine_store(data.store))
    label_file = staged.path / LABEL
    label = Label.model_validate_json(label_file.read_bytes()) if label_file.exists() else None
    shutil.rmtree(staged.path)
    return label


def refuse_damaged_store(data: DataFolder) -> None:
    refuse_vanished_store(data)
    with closing(Database(data.store)) as database:
        if data.store.stat().st_size <= EXAMINED_AT_START:
            database.verify()


def refuse_vanished_store(data: DataFolder) -> None:
    """Raises if the store is missing but backups exist: starting empty would hide the loss."""
    if _has_vanished(data) and Backups(data).all():
        raise DamagedStoreError(_("{file} is gone or empty.", file=data.store))


def start_empty(data: DataFolder) -> None:
    set_aside(data, files_of(data.store))
    Database(data.store).close()
    note_store_replaced(data)


def set_aside(data: DataFolder, paths: Iterable[Path]) -> Path:
    """Moves the files into a new folder, and returns that folder. This works on a full disk too."""
    folder = next(path for number in count(1) if not (path := data.aside / str(number)).exists())
    folder.mkdir(parents=True)
    for path in paths:
        if path.exists():
            path.rename(folder / path.name)
    sync_folder(folder)
    return folder


def _has_vanished(data: DataFolder) -> bool:
    return not data.store.exists() or not data.store.stat().st_size


def _keep_what_is_there(data: DataFolder) -> None:
    """Backs up the current data, so that the restore can be undone.

    If no backup can be made, the current files are moved to a separate folder instead.
    """
    try:
        refuse_vanished_store(data)
        Backups(data).make(examine_store(data.store), kept=True)
    except (KioskError, OSError):
        set_aside(data, [*files_of(data.store), data.settings, *data.kept_folders])


@contextmanager
def _unpacked(data: DataFolder, backup: Path, despite_damage: bool = False) -> Iterator[Path]:
    draft = data.unpacking
    with alone_in(draft.parent):
        shutil.rmtree(draft, ignore_errors=True)
        try:
            unpack(backup, DataFolder(draft))
            examine_unpacked(DataFolder(draft), despite_damage)
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)
