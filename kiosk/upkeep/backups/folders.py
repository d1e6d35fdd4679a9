"""The backups on the kiosk's own card and on USB sticks.

They are numbered, since the date of a Pi cannot be trusted to give their order.
"""

import re
import secrets
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from kiosk.engine.game import Game
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE, DataFolder, alone_in, copy_whole
from kiosk.support.i18n import _
from kiosk.upkeep.backups.zip_file import Label, read_label, write_backup

NEWEST_KEPT = 10
EVENINGS_KEPT = 15
MARKED_KEPT = 5

_STICK_FOLDER = "scrabble-backups"
# Each installation prunes only its own, or a fresh card would wipe the stick that is to fill it.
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
    def __init__(self, data: DataFolder, sticks: Callable[[], list[Path]] = list) -> None:
        self._data, self.sticks = data, sticks

    def all(self) -> list[Backup]:
        """The card's from new to old, then the sticks'; each line of backups stays together."""
        found = _backups_in(self._data.backups, on_stick=False)
        own = found[0].maker if found else ""
        for stick in self.sticks():
            # At the top of the stick is where people put one that they downloaded.
            for folder in (stick / _STICK_FOLDER, stick):
                found += _backups_in(folder, on_stick=True)
        last_made = {each.maker: each.label.made for each in sorted(found, key=_number)}
        return sorted(
            found,
            key=lambda each: (each.maker == own, last_made[each.maker], each.maker, each.number),
            reverse=True,
        )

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
        folder = stick / _STICK_FOLDER
        for newest in _backups_in(self._data.backups, on_stick=False)[:1]:
            if not (folder / newest.path.name).exists():
                # Not its parents: the stick may just have been pulled out.
                folder.mkdir(exist_ok=True)
                _remove_drafts(folder)
                copy_whole(newest.path, folder / newest.path.name)
                _prune(folder, newest.maker)


def once_each(backups: Iterable[Backup]) -> list[Backup]:
    """For people: a copy on a stick is left out where the card has it too."""
    first: dict[str, Backup] = {}
    for backup in backups:
        first.setdefault(backup.path.name, backup)
    return list(first.values())


def _number(backup: Backup) -> int:
    return backup.number


def _backups_in(folder: Path, on_stick: bool) -> list[Backup]:
    """The newest first, without those that cannot be read."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if name := _NAME.fullmatch(path.name):
                with suppress(KioskError, OSError):
                    number = int(name["number"])
                    found.append(Backup(path, read_label(path), name["maker"], number, on_stick))
    return sorted(found, key=_number, reverse=True)


def _prune(folder: Path, maker: str) -> None:
    own = [backup for backup in _backups_in(folder, on_stick=False) if backup.maker == maker]
    wanted = {
        *own[:NEWEST_KEPT],
        *_last_of_each_evening(own)[:EVENINGS_KEPT],
        *[backup for backup in own if backup.label.kept][:MARKED_KEPT],
    }
    for backup in own:
        if backup not in wanted:
            backup.path.unlink()


def _last_of_each_evening(newest_first: Iterable[Backup]) -> list[Backup]:
    last: dict[tuple[int, date], Backup] = {}
    for backup in newest_first:
        last.setdefault((backup.label.games, backup.label.made.date()), backup)
    return list(last.values())


def _remove_drafts(folder: Path) -> None:
    """What a power cut left half written."""
    for draft in folder.glob(".kiosk-*"):
        if draft.is_dir():
            shutil.rmtree(draft)
        else:
            draft.unlink()
