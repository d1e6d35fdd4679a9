"""The backups on the kiosk's own SD card and on USB sticks.

Backups are ordered by a sequence number, because a Pi's date cannot be trusted.
"""

import re
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from kiosk.engine.game import Game
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE, DataFolder, alone_in, copy_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.copies import note_copied
from kiosk.upkeep.backups.label import Label
from kiosk.upkeep.backups.retention import to_keep
from kiosk.upkeep.backups.sticks import BACKUP_FOLDER, Sticks
from kiosk.upkeep.backups.zip_file import DRAFT, read_label, write_backup

# In a backup's file name, `maker` is the random id of the installation that made it. An
# installation deletes only its own old backups. Otherwise a kiosk with a fresh SD card would delete
# the backups on the stick that are needed to restore it.
_NAME = re.compile(r"kiosk-(?P<maker>[0-9a-f]{6})-(?P<number>[0-9]{6,})-[0-9-]{10}\.zip")
_LEFT_FOR_THE_GAME = 50 * MEGABYTE


@dataclass(frozen=True)
class Backup:
    path: Path
    label: Label
    maker: str
    number: int
    on_stick: bool


class Backups:
    def __init__(self, data: DataFolder, sticks: Sticks | None = None) -> None:
        self._data = data
        self.sticks = sticks or Sticks(data)

    def all(self) -> list[Backup]:
        """Returns this kiosk's backups, newest first, followed by those of other installations.

        It reads every stick, also one that the club has not chosen for its backups (see
        `sticks.py`). A kiosk with a fresh SD card does not know yet which sticks are the club's.
        """
        found = self.on_card()
        own = found[0].maker if found else ""
        for stick in self.sticks.mounted():
            # Also look in the stick's root folder, where people put a backup that they downloaded.
            for folder in (stick / BACKUP_FOLDER, stick):
                found += _backups_in(folder, on_stick=True)
        last_made = {each.maker: each.label.made for each in sorted(found, key=_number)}
        return sorted(
            found,
            key=lambda each: (each.maker == own, last_made[each.maker], each.maker, each.number),
            reverse=True,
        )

    def on_card(self) -> list[Backup]:
        """Returns the backups on the kiosk's own SD card, newest first."""
        return _backups_in(self._data.backups, on_stick=False)

    def make(self, game: Game | None, kept: bool = False) -> Path:
        folder = self._data.backups
        with alone_in(folder):
            _remove_drafts(folder)
            needed = 2 * self._data.store.stat().st_size + _LEFT_FOR_THE_GAME
            if shutil.disk_usage(folder).free < needed:
                raise KioskError(_("The disk is too full for a backup."))
            names = [name for path in folder.iterdir() if (name := _NAME.fullmatch(path.name))]
            last = max(names, key=lambda name: int(name["number"]), default=None)
            maker = last["maker"] if last else secrets.token_hex(3)
            number = int(last["number"]) + 1 if last else 1
            path = folder / f"kiosk-{maker}-{number:06}-{date.today()}.zip"
            write_backup(self._data, path, game, kept)
            _prune(folder, maker)
        return path

    def copy_newest_to(self, stick: Path) -> None:
        """Copies the newest backup to `stick`, if the club has chosen that stick for backups."""
        on_card, folder = self.on_card(), stick / BACKUP_FOLDER
        if not on_card or not self.sticks.is_adopted(stick):
            return
        newest = on_card[0]
        if not (folder / newest.path.name).exists():
            _remove_drafts(folder)
            copy_whole(newest.path, folder / newest.path.name)
            _prune(folder, newest.maker)
        note_copied(self._data, newest.label.result)

    def note_taken_away(self, backup: Path) -> None:
        """Records that this backup was downloaded, or copied to another disk."""
        on_card = self.on_card()
        if on_card and on_card[0].path == backup:
            note_copied(self._data, on_card[0].label.result)


def once_each(backups: Iterable[Backup]) -> list[Backup]:
    """Removes duplicates: a backup that is on both the SD card and a stick is listed once."""
    first: dict[str, Backup] = {}
    for backup in backups:
        first.setdefault(backup.path.name, backup)
    return list(first.values())


def backup_files(folder: Path) -> list[Path]:
    """Every file that is named like a backup, whether it can be read or not."""
    try:
        return [path for path in folder.iterdir() if _NAME.fullmatch(path.name)]
    except OSError:
        return []


def _number(backup: Backup) -> int:
    return backup.number


def _backups_in(folder: Path, on_stick: bool) -> list[Backup]:
    """Returns a folder's readable backups, newest first."""
    found = []
    for path in backup_files(folder):
        _kiosk, maker, number, _day = path.name.split("-", 3)
        with suppress(KioskError, OSError):
            found.append(Backup(path, read_label(path), maker, int(number), on_stick))
    return sorted(found, key=_number, reverse=True)


def _prune(folder: Path, maker: str) -> None:
    own = [backup for backup in _backups_in(folder, on_stick=False) if backup.maker == maker]
    wanted = to_keep([backup.label for backup in own])
    for position, backup in enumerate(own):
        if position not in wanted:
            backup.path.unlink()


def _remove_drafts(folder: Path) -> None:
    """Deletes the half-written files left by a power cut, or by removing the stick."""
    for draft in folder.glob(f"{DRAFT}*"):
        if draft.is_dir():
            shutil.rmtree(draft)
        else:
            draft.unlink()
