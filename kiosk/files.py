"""Where the kiosk keeps things, and writing a file so that a power cut cannot leave half of it."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class DataFolder:
    path: Path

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


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Afterwards the file holds the old content or the new, whatever happens meanwhile."""
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced; a folder is refused by this.
        path.write_bytes(content)
        return
    path = path.resolve() if path.is_symlink() else path
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from error
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
