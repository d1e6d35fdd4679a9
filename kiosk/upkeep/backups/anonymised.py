"""Keeping anonymised people out of the backups, and out of whatever is restored.

The data folder lists who was anonymised, without their names. Each backup holds that list as it
was then. So a backup may still name exactly those whom its own list lacks.
"""

import hashlib
import secrets
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter

from kiosk.club.anonymising import unlinked_names, wipe_member
from kiosk.club.members import name_key
from kiosk.club.register import Register
from kiosk.store.database import DamagedStoreError, Database, NewerStoreError
from kiosk.store.members import Member
from kiosk.support.files import DataFolder, alone_in, write_whole
from kiosk.upkeep.backups.folders import backup_files
from kiosk.upkeep.backups.zip_file import (
    DRAFT,
    BadBackupError,
    files_in,
    pack,
    read_note,
    unpack,
)


class Anonymised(BaseModel, frozen=True):
    member_id: int
    # Of each name that the person had. They recognise a name, but do not hold it.
    checksums: frozenset[str]
    # Makes each anonymising an entry of its own, also if the person had come back.
    token: str = Field(default_factory=lambda: secrets.token_hex(4))


_LIST = TypeAdapter(frozenset[Anonymised])


def note_anonymised(data: DataFolder, member_id: int, names: Iterable[str]) -> None:
    person = Anonymised(member_id=member_id, checksums=frozenset(map(_checksum, names)))
    add_anonymised(data, frozenset({person}))


def add_anonymised(data: DataFolder, people: frozenset[Anonymised]) -> None:
    with alone_in(data.path):
        known = anonymised_in(data)
        if not people <= known:
            write_whole(data.anonymised, _LIST.dump_json(known | people))


def anonymised_in(data: DataFolder) -> frozenset[Anonymised]:
    return _parsed(data.anonymised.read_bytes() if data.anonymised.exists() else b"")


def wipe_unpacked(unpacked: DataFolder, people: frozenset[Anonymised]) -> None:
    """Anonymise, in an unpacked backup, those who were anonymised after it was made."""
    if later := people - anonymised_in(unpacked):
        with closing(Database(unpacked.store)) as database:
            for person in later:
                _wipe_person(database, person)
        add_anonymised(unpacked, later)


def wipe_backups(data: DataFolder, folder: Path) -> None:
    """Rewrite each backup in the folder that may name someone who is anonymised by now."""
    people = anonymised_in(data)
    if not people:
        return
    for path in backup_files(folder):
        # Taken for each file anew, so that the backup of a turn waits for one file at most.
        with alone_in(data.backups):
            try:
                _wipe_backup(data, path, people)
            except (BadBackupError, DamagedStoreError):
                # It cannot be restored either, but a name could still be read from it.
                path.unlink(missing_ok=True)
            except (FileNotFoundError, NewerStoreError):
                continue


def wipe_leftovers(data: DataFolder, names: Iterable[str]) -> None:
    """Remove the names from the other copies of the store that the data folder can hold."""
    data.uploaded_backup.unlink(missing_ok=True)
    with alone_in(data.unpacking.parent):
        shutil.rmtree(data.unpacking, ignore_errors=True)
    for copy_before_migration in data.path.glob(f"{data.store.name}.format-*"):
        copy_before_migration.unlink()
    # These stores are damaged, so SQL cannot change them. An expert may still want the games.
    for path in data.aside.glob(f"*/{data.store.name}*"):
        content = path.read_bytes()
        for name in map(str.encode, names):
            content = content.replace(name, b"x" * len(name))
        write_whole(path, content)


def _wipe_backup(data: DataFolder, path: Path, people: frozenset[Anonymised]) -> None:
    if people <= _parsed(read_note(path, data.anonymised.name)):
        return
    with tempfile.TemporaryDirectory(dir=data.backups, prefix=DRAFT) as folder:
        unpacked = DataFolder(Path(folder))
        unpack(path, unpacked)
        wipe_unpacked(unpacked, people)
        pack(files_in(unpacked), path)


def _wipe_person(database: Database, person: Anonymised) -> None:
    # The id alone proves nothing: in another club's backup it belongs to someone else.
    member = Register(database).with_id(person.member_id)
    if member and _checksum(member.name) in person.checksums:
        wipe_member(database, member)
    # The person may have played before becoming a member.
    for name in unlinked_names(database):
        if _checksum(name) in person.checksums:
            wipe_member(database, Member(0, 0, name))


def _checksum(name: str) -> str:
    return hashlib.sha256(" ".join(name_key(name)).encode()).hexdigest()[:8]


def _parsed(content: bytes) -> frozenset[Anonymised]:
    """A damaged list counts as empty, so that it can never block a restore."""
    try:
        return _LIST.validate_json(content)
    except ValueError:
        return frozenset()
