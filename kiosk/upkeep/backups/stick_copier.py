"""Copies the newest backup to each of the club's USB sticks, once."""

import math
from collections.abc import Callable
from pathlib import Path

from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.sticks import BACKUP_FOLDER
from kiosk.upkeep.backups.wiping import wipe_backups

RETRY_SECONDS = 30


class StickCopier:
    def __init__(self, data: DataFolder, backups: Backups, now: Callable[[], float]) -> None:
        self._data, self._backups, self._now = data, backups, now
        # The outcome of copying the newest backup to each stick: an error message, or "" for
        # success.
        self._offered: dict[Path, str] = {}
        self._retry_at = -math.inf

    @property
    def failure(self) -> str:
        return next((cause for cause in self._offered.values() if cause), "")

    def copy_to_all(self) -> None:
        self._offered = {}
        self.copy_to_new_sticks()

    def copy_to_new_sticks(self) -> None:
        """Copies the newest backup to the sticks that lack it. A failed copy is retried later."""
        may_retry = self._now() >= self._retry_at
        offered = {}
        for stick in self._backups.sticks.adopted():
            cause = self._offered.get(stick)
            if cause is None or (cause and may_retry):
                cause = self._copy_to(stick)
            offered[stick] = cause
        self._offered = offered

    def _copy_to(self, stick: Path) -> str:
        try:
            self._backups.copy_newest_to(stick)
            wipe_backups(self._data, stick / BACKUP_FOLDER)
        except (KioskError, OSError) as error:
            self._retry_at = self._now() + RETRY_SECONDS
            return explain(error)
        return ""
