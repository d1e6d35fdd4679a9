"""Wiping anonymised people from the backups, and from whatever is restored."""

import shutil
import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from kiosk.club.anonymising import anonymise_in_backup, names_of, unlinked_names
from kiosk.store.database import DamagedStoreError, Database, NewerStoreError
from kiosk.store.members import Member
from kiosk.support.files import DataFolder, alone_in, write_whole
from kiosk.upkeep.backups.anonymised import (
    Anonymised,
    add_anonymised,
    anonymised_in,
    note_anonymised,
    parse_anonymised,
)
from kiosk.upkeep.backups.folders import backup_files
from kiosk.upkeep.backups.zip_file import (
    DRAFT,
    BadBackupError,
    files_in,
    pack,
    read_note,
    unpack,
)


def wipe_unpacked(data: DataFolder, unpacked: DataFolder) -> bool:
    """Wipes from an unpacked backup everyone who was anonymised after it was made.

    Returns True if the backup held the name of any of them.
    """
    later = anonymised_in(data) - anonymised_in(unpacked)
    if not later:
        return False
    with closing(Database(unpacked.store)) as database:
        found = [_wipe_person(data, database, person) for person in later]
    add_anonymised(unpacked, later)
    return any(found)


def wipe_backups(data: DataFolder, folder: Path) -> None:
    """Rewrites each backup in `folder` that may still hold the name of an anonymised person."""
    wiped: frozenset[Anonymised] = frozenset()
    # A backup may have a person under an earlier name. That name is then added to the list of
    # anonymised people, and must be wiped from the other backups too. So repeat until the list
    # stops changing.
    while (people := anonymised_in(data)) != wiped:
        for path in backup_files(folder):
            # Take the lock per file, so that `kiosk backup` waits for one file at most.
            with alone_in(data.backups):
                _wipe_or_delete(data, path)
        wiped = people


def wipe_leftovers(data: DataFolder, names: Iterable[str]) -> None:
    """Remove the names from the other copies of the store that the data folder can hold."""
    data.uploaded_backup.unlink(missing_ok=True)
    with alone_in(data.unpacking.parent):
        shutil.rmtree(data.unpacking, ignore_errors=True)
    for copy_before_migration in data.path.glob(f"{data.store.name}.format-*"):
        copy_before_migration.unlink()
    # `data.aside` holds old stores that were replaced because they were damaged. SQL may fail on
    # them, so overwrite the names in their bytes. Do not delete these stores: an expert may still
    # recover games from them.
    for path in data.aside.glob(f"*/{data.store.name}*"):
        content = path.read_bytes()
        for name in map(str.encode, names):
            content = content.replace(name, b"x" * len(name))
        write_whole(path, content)


def _wipe_or_delete(data: DataFolder, path: Path) -> None:
    try:
        if anonymised_in(data) - parse_anonymised(read_note(path, data.anonymised.name)):
            _rewrite(data, path)
    except (BadBackupError, DamagedStoreError):
        # Delete an unreadable backup: it cannot be restored, but could still reveal a name.
        path.unlink(missing_ok=True)
    except (FileNotFoundError, NewerStoreError):
        # Skip a backup that was deleted meanwhile, or that only a newer kiosk can open.
        return


def _rewrite(data: DataFolder, path: Path) -> None:
    with tempfile.TemporaryDirectory(dir=data.backups, prefix=DRAFT) as folder:
        unpacked = DataFolder(Path(folder))
        unpack(path, unpacked)
        untouched = Path(shutil.copyfile(unpacked.store, unpacked.path / "untouched"))
        if not wipe_unpacked(data, unpacked):
            # Nobody was wiped, so put the original store back. Opening the store migrated it to the
            # current format, and an older version of the kiosk could not restore that.
            untouched.replace(unpacked.store)
        pack(files_in(unpacked), path)


def _wipe_person(data: DataFolder, database: Database, person: Anonymised) -> bool:
    """Wipes one person from a store. Returns whether the store had their name."""
    member = person.member_in(database)
    if member:
        known = [each for each in anonymised_in(data) if each.member_id == member.id]
        if not any(each.was_called(member.name) for each in known):
            # In this backup the person has a name that we have not seen before. Record it, because
            # other backups may have them under that name without a member id.
            note_anonymised(data, member.id, names_of(database, member))
        anonymise_in_backup(database, member)
    # Also wipe players who have this name and are not linked to a member. The person may have
    # played as a visitor before joining.
    as_a_visitor = [name for name in unlinked_names(database) if person.was_called(name)]
    for name in as_a_visitor:
        anonymise_in_backup(database, Member(0, 0, name))
    return bool(member or as_a_visitor)
