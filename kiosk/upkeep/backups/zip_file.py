"""A backup as a file: a zip of the store, the settings, the word lists and the recordings.

The PIN stays out, since a backup travels on sticks and laptops.
"""

import lzma
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel

from kiosk.engine.game import Game, Phase
from kiosk.store.database import Database, NewerStoreError
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE, DataFolder, writing_whole
from kiosk.support.i18n import _, ngettext
from kiosk.upkeep.backups.recordings import COPY, recordings_elsewhere

LARGEST_BACKUP = 500 * MEGABYTE

_LARGEST_UNPACKED = 4 * LARGEST_BACKUP
_MOST_FILES = 10_000
_LABEL = "backup.json"
_LONGEST_LABEL = 10_000
# What zipfile lets through from a file that is cut short, scrambled or has a password.
_ZIP_ERRORS = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


class Label(BaseModel, frozen=True):
    """What a list of backups shows without unpacking them."""

    made: AwareDatetime
    games: int
    # Of the game in progress, if there is one.
    turn: int | None
    # Made before a restore or an upgrade, and so not pushed out by those of each turn.
    kept: bool = False

    def describe(self) -> str:
        parts = [
            f"{self.made:%d-%m-%Y %H:%M}",
            ngettext("{count} game", "{count} games", self.games),
        ]
        if self.turn:
            parts.append(_("the last one at turn {number}", number=self.turn))
        return ", ".join(parts)


class BadBackupError(KioskError):
    pass


def write_backup(data: DataFolder, path: Path, game: Game | None, kept: bool) -> None:
    """A damaged store is refused, so that it can never push out a good backup.

    `game` is the hall's last, for the label; replaying it here would keep Python busy.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".kiosk-") as scratch:
        copy = Path(scratch) / data.store.name
        with closing(Database(data.store)) as database:
            database.verify()
            database.copy_to(copy)
            games = len(EventLog(database).games())
        label = Label(made=datetime.now().astimezone(), games=games, turn=_turn_of(game), kept=kept)
        with (
            writing_whole(path) as file,
            # A Pi that boots in 1970 gives its files dates that a zip cannot hold.
            ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
        ):
            archive.writestr(_LABEL, label.model_dump_json())
            archive.write(copy, copy.name)
            for name, each in files_beside_the_store(data).items():
                with suppress(FileNotFoundError):
                    archive.write(each, name)


def files_beside_the_store(data: DataFolder) -> dict[Path, Path]:
    """By their name in a backup."""
    found = [path for folder in data.kept_folders for path in sorted(folder.rglob("[!.]*"))]
    named = {path.relative_to(data.path): path for path in (data.settings, *found)}
    named |= {COPY / path.name: path for path in recordings_elsewhere(data)}
    return {name: path for name, path in named.items() if path.is_file()}


def read_label(path: Path) -> Label:
    with _opened(path) as archive, archive.open(str(_top(archive) / _LABEL)) as label:
        return Label.model_validate_json(label.read(_LONGEST_LABEL))


def unpack(path: Path, into: DataFolder) -> None:
    """Raises KioskError unless a kiosk can start on what comes out."""
    read_label(path)
    for folder in into.kept_folders:
        folder.mkdir(parents=True)
    into.settings.touch()
    with _opened(path) as archive:
        members, top = archive.infolist(), _top(archive)
        if len(members) > _MOST_FILES or sum(m.file_size for m in members) > _LARGEST_UNPACKED:
            raise BadBackupError(_("This file is too large to be a backup of the kiosk."))
        for member in members:
            name = PurePosixPath(member.filename)
            if member.is_dir() or ".." in name.parts or not name.is_relative_to(top):
                continue
            target = into.path / name.relative_to(top)
            if target in (into.store, into.settings) or {*into.kept_folders} & {*target.parents}:
                with archive.open(member) as content, writing_whole(target) as file:
                    shutil.copyfileobj(content, file)
    try:
        if not (into.store.exists() and into.store.stat().st_size):
            raise _not_a_backup()
        examine_store(into.store)
    except NewerStoreError as error:
        raise BadBackupError(_("This backup is from a newer kiosk; upgrade first.")) from error
    except KioskError as error:
        raise _not_a_backup() from error


def examine_store(path: Path) -> Game | None:
    """Gives the hall's last game, or raises StoreError."""
    with closing(Database(path)) as database:
        database.verify()
        stored = EventLog(database).latest()
    return stored.game if stored else None


def _turn_of(game: Game | None) -> int | None:
    in_play = game and game.turns and game.phase is not Phase.FINISHED
    return game.turns[-1].number if game and in_play else None


def _top(archive: ZipFile) -> PurePosixPath:
    """A browser may unpack a download, and packing it again puts it in a folder."""
    names = map(PurePosixPath, archive.namelist())
    return min((name.parent for name in names if name.name == _LABEL), key=lambda at: len(at.parts))


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except _ZIP_ERRORS as error:
        raise _not_a_backup() from error


def _not_a_backup() -> BadBackupError:
    return BadBackupError(_("This is no backup of the kiosk, or it is damaged."))
