"""The data folder's paths, size-limited reads, and writes that survive a power cut."""

import fcntl
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, BinaryIO, Self

import platformdirs

from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def at(cls, path: str | os.PathLike[str] | None) -> Self:
        """Returns the data folder at `path`.

        Without `path` it uses ``KIOSK_DATA``. If that is not set either, it uses the platform's
        default.
        """
        named = path or os.environ.get("KIOSK_DATA")
        return cls(Path(named or platformdirs.user_data_path("duplicate-kiosk")).absolute())

    @property
    def store(self) -> Path:
        return self.path / "kiosk.sqlite"

    @property
    def lock(self) -> Path:
        return self.path / "kiosk.lock"

    @property
    def settings(self) -> Path:
        return self.path / "settings.toml"

    @property
    def access(self) -> Path:
        return self.path / "access.json"

    @property
    def word_lists(self) -> Path:
        return self.path / "words"

    @property
    def cache(self) -> Path:
        return self.path / "cache"

    @property
    def kept_folders(self) -> tuple[Path, ...]:
        """The folders that a backup includes: the word lists and the voice recordings."""
        return self.word_lists, self.path / "voice"

    @property
    def camera(self) -> Path:
        return self.path / "camera"

    @property
    def wall_token(self) -> Path:
        return self.path / "wall-token"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def adopted_sticks(self) -> Path:
        return self.path / "adopted-sticks.txt"

    @property
    def copied_elsewhere(self) -> Path:
        return self.path / "copied-elsewhere.txt"

    @property
    def anonymised(self) -> Path:
        return self.path / "anonymised.json"

    @property
    def uploaded_backup(self) -> Path:
        return self.cache / "uploaded.zip"

    @property
    def unpacking(self) -> Path:
        return self.cache / "unpacking" / "backup"

    @property
    def restoring(self) -> Path:
        return self.path / "restoring"

    @property
    def aside(self) -> Path:
        return self.path / "aside"


def typed_path(text: str) -> Path:
    """Parses a typed path, and expands a leading ~/ to the home folder.

    `Path.expanduser` is not used: it takes a file name such as "~list" for a user's name, and
    fails.
    """
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)


def printable(name: str) -> str:
    """Returns a file name as printable text, even if it is not valid UTF-8."""
    return os.fsencode(name).decode(errors="replace")


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads a whole file. Raises KioskError if it has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            return read_within(file, path, limit)
    except OSError as error:
        raise KioskError(explain(error)) from error


def read_within(file: IO[bytes], path: Path, limit: int) -> bytes:
    content = file.read(limit + 1)
    if len(content) > limit:
        raise KioskError(_("{file} is larger than {size} MB.", file=path, size=limit // MEGABYTE))
    return content


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Writes a file atomically: even after a power cut it has either the old or the new content."""
    with writing_whole(path, mode) as file:
        file.write(content)


def copy_whole(source: Path, path: Path) -> None:
    with source.open("rb") as content, writing_whole(path) as file:
        shutil.copyfileobj(content, file)


@contextmanager
def writing_whole(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Opens a file for an atomic write, like `write_whole`, for content that comes in parts."""
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced by a file, so write to it directly. If `path` is a
        # folder, this raises.
        with path.open("wb") as file:
            yield file
        return
    path = path.resolve() if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)
            # Sync again after the rename. On a USB stick (FAT), the renamed file is empty on disk
            # until this sync.
            os.fsync(file.fileno())
    except OSError as error:
        if error.filename not in (None, str(draft)):
            raise
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Syncs a folder to disk, so that new and renamed files in it survive a power cut."""
    with _opened(folder) as descriptor:
        os.fsync(descriptor)


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Holds an exclusive lock on the folder, against other threads and processes."""
    folder.mkdir(parents=True, exist_ok=True)
    with _opened(folder) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
