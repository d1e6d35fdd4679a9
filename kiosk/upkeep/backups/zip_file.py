"""A backup as a file: a zip of the store, the settings, the word lists and the recordings.

The PIN is left out, since backups are carried around on sticks and laptops.
"""

import errno
import lzma
import os
import shutil
import struct
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from kiosk.engine.game import Game
from kiosk.settings import load_settings
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE, DataFolder, copy_whole, writing_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.label import Label
from kiosk.upkeep.backups.recordings import COPY, recordings_elsewhere

LARGEST_BACKUP = 500 * MEGABYTE
LABEL = "backup.json"
# The name prefix of a file or folder that is still being written.
DRAFT = ".kiosk-"

_LARGEST_UNPACKED = 4 * LARGEST_BACKUP
_MOST_FILES = 10_000
_LONGEST_NOTE = MEGABYTE
# What zipfile raises for a file that is cut short, scrambled or has a password.
_ZIP_ERRORS = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)
# A zip ends with a record that counts its files (APPNOTE.TXT, section 4.3.16).
_END_RECORD = struct.Struct("<4s6xH10x")
_END_SIGNATURE = b"PK\x05\x06"
_LONGEST_COMMENT = 0xFFFF
_COUNT_IS_IN_ZIP64 = 0xFFFF


class BadBackupError(KioskError):
    pass


def not_a_backup() -> BadBackupError:
    return BadBackupError(_("This is no backup of the kiosk, or it is damaged."))


def write_backup(data: DataFolder, path: Path, game: Game | None, kept: bool) -> None:
    """Writes a backup. A damaged store is refused, so it can never displace a good backup.

    `game` is the latest game, which the label describes. The caller passes it in, because replaying
    it here would hold the GIL for too long.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFT) as folder:
        scratch = DataFolder(Path(folder))
        # Copy the list of anonymised people before the store. In the other order, the backup could
        # list someone as anonymised while its store still has their name.
        with suppress(FileNotFoundError):
            shutil.copyfile(data.anonymised, scratch.anonymised)
        with closing(Database(data.store)) as database:
            database.verify()
            # Make the label before copying the store. In the other order, the label could mention a
            # game that the copy lacks.
            label = Label.of(EventLog(database).games(), game, kept)
            database.copy_to(scratch.store)
        (scratch.path / LABEL).write_text(label.model_dump_json())
        files = files_in(scratch) | files_beside_the_store(data)
        pack(files | _usable_settings(data), path)


def pack(files: Mapping[Path, Path], path: Path) -> None:
    """Writes the zip. `files` maps names in the zip to paths on disk; missing files are skipped."""
    with (
        writing_whole(path) as file,
        # Allow file dates before 1980, which a zip cannot hold: a Pi may boot in 1970.
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        for name, source in files.items():
            with suppress(FileNotFoundError):
                archive.write(source, name)


def files_in(unpacked: DataFolder) -> dict[Path, Path]:
    """Returns an unpacked backup's files for `pack`, as {name in the zip: path on disk}."""
    own = {Path(path.name): path for path in _single_files(unpacked) if path.exists()}
    return own | _in_kept_folders(unpacked)


def files_beside_the_store(data: DataFolder) -> dict[Path, Path]:
    """Returns the settings, word lists and recordings, as {name in the zip: path on disk}."""
    copies = {COPY / path.name: path for path in recordings_elsewhere(data)}
    return {Path(data.settings.name): data.settings} | _in_kept_folders(data) | copies


def read_label(path: Path) -> Label:
    try:
        return Label.model_validate_json(read_note(path, LABEL))
    except ValueError as error:
        raise not_a_backup() from error


def read_note(path: Path, name: str) -> bytes:
    """Returns the content of a small file in a backup, or empty bytes if it has no such file."""
    with _opened(path) as archive:
        full_name = str(_top_folder(archive) / name)
        if full_name not in archive.namelist():
            return b""
        with archive.open(full_name) as note:
            return note.read(_LONGEST_NOTE)


def unpack(path: Path, into: DataFolder) -> None:
    """Unpacks a backup, skipping unknown files. Raises BadBackupError if any part is damaged."""
    read_label(path)
    for folder in into.kept_folders:
        folder.mkdir(parents=True)
    into.settings.touch()
    with _opened(path) as archive:
        members, top = archive.infolist(), _top_folder(archive)
        if len(members) > _MOST_FILES or sum(m.file_size for m in members) > _LARGEST_UNPACKED:
            raise BadBackupError(_("This file is too large to be a backup of the kiosk."))
        # Compare the number of files found with the count that is stored at the end of the zip. If
        # the zip's index is damaged, zipfile may miss some files without noticing.
        if _count_of_files(path) not in (len(members), _COUNT_IS_IN_ZIP64):
            raise not_a_backup()
        for member in members:
            # Open every file in the zip, even one that is skipped. Opening makes zipfile check that
            # the name in the zip's index matches the name in the file's own header.
            with archive.open(member) as content:
                name = PurePosixPath(member.filename)
                if member.is_dir() or ".." in name.parts or not name.is_relative_to(top):
                    continue
                target = into.path / name.relative_to(top)
                is_in_a_kept_folder = any(each in target.parents for each in into.kept_folders)
                if target in _single_files(into) or is_in_a_kept_folder:
                    with writing_whole(target) as file:
                        shutil.copyfileobj(content, file)
    if not (into.store.exists() and into.store.stat().st_size):
        raise not_a_backup()


def _single_files(folder: DataFolder) -> tuple[Path, ...]:
    return folder.path / LABEL, folder.store, folder.settings, folder.anonymised


def _in_kept_folders(data: DataFolder) -> dict[Path, Path]:
    found = [path for folder in data.kept_folders for path in sorted(folder.rglob("[!.]*"))]
    return {path.relative_to(data.path): path for path in found if path.is_file()}


def _usable_settings(data: DataFolder) -> dict[Path, Path]:
    """Keeps an invalid settings file from spoiling the backup, which could then not be restored.

    If the settings are valid, this saves a spare copy of them and returns {}.

    If they are invalid, it returns two files for `pack`: the spare copy, which becomes the backup's
    settings file, and the invalid file under another name.
    """
    last_good = data.cache / "last-good-settings.toml"
    try:
        load_settings(data.settings)
    except KioskError:
        return {Path(data.settings.name): last_good, Path("unusable-settings.toml"): data.settings}
    if data.settings.exists():
        copy_whole(data.settings, last_good)
    else:
        last_good.unlink(missing_ok=True)
    return {}


def _count_of_files(path: Path) -> int:
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - _LONGEST_COMMENT - _END_RECORD.size))
        tail = file.read()
    # The end record starts with a four-byte signature. Search backwards for it, but skip the file's
    # last bytes: they are inside the record, and could equal the signature by chance.
    last_start = len(tail) - _END_RECORD.size
    start = tail.rindex(_END_SIGNATURE, 0, last_start + len(_END_SIGNATURE))
    _signature, count = _END_RECORD.unpack_from(tail, start)
    return int(count)


def _top_folder(archive: ZipFile) -> PurePosixPath:
    """Returns the folder inside the zip that holds the backup.

    Normally that is the zip's root. It is a subfolder if a browser unpacked the download and
    someone zipped it again.
    """
    names = map(PurePosixPath, archive.namelist())
    return min((name.parent for name in names if name.name == LABEL), key=lambda at: len(at.parts))


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except _ZIP_ERRORS as error:
        raise not_a_backup() from error
    except OSError as error:
        # EINVAL also means that the zip is damaged: a bad index can make zipfile seek before the
        # start of the file.
        if error.errno in (None, errno.EINVAL):
            raise not_a_backup() from error
        raise
