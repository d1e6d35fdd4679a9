"""Deciding when a backup is due, and seeing that it reaches the sticks."""

import math
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.engine.game import Phase
from kiosk.hall.snapshot import Snapshot
from kiosk.store.database import files_of
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.zip_file import files_beside_the_store
from kiosk.upkeep.findings import Finding, Level

# For what changes outside a turn: members, settings, word lists, an after-check.
OTHER_CHANGES_SECONDS = 300
RETRY_SECONDS = 30


class BackupSchedule:
    """`run_if_due` is called every second.

    A thread will do for that, since SQLite, zlib and the disk release the GIL.
    """

    def __init__(
        self,
        data: DataFolder,
        backups: Backups,
        snapshot: Callable[[], Snapshot],
        now: Callable[[], float],
    ) -> None:
        self._data, self._backups, self._snapshot, self._now = data, backups, snapshot, now
        self._progress = _progress(snapshot())
        self._files: object = None
        self._made_at = now()
        self._retry_at = -math.inf
        self._problem = ""
        # For each stick that has been tried with the newest backup, what went wrong.
        self._sticks: dict[Path, str] = {}
        self._one_at_a_time = threading.RLock()

    def run_if_due(self) -> None:
        with self._one_at_a_time:
            if self._now() >= self._retry_at and self._is_due():
                with suppress(KioskError, OSError):
                    self.back_up()
            self._serve_sticks()

    def hurry(self) -> None:
        """Make any change due at once."""
        self._made_at = self._retry_at = -math.inf

    def back_up(self) -> Path:
        with self._one_at_a_time:
            snapshot, files = self._snapshot(), self._files_now()
            try:
                path = self._backups.make(snapshot.game)
            except (KioskError, OSError) as error:
                self._problem, self._retry_at = explain(error), self._now() + RETRY_SECONDS
                raise
            self._progress, self._files, self._made_at = _progress(snapshot), files, self._now()
            self._problem, self._sticks = "", {}
            self._serve_sticks()
            return path

    def finding(self) -> Finding:
        part, sticks = _("Backups"), self._sticks
        if self._problem:
            return Finding(part, _("failed"), self._problem, Level.PROBLEM)
        if cause := next(filter(None, sticks.values()), ""):
            advice = _("The USB stick refuses the backup; try another. {cause}", cause=cause)
            return Finding(part, _("failed"), advice, Level.PROBLEM)
        if sticks:
            return Finding(part, _("ok"), _("After each turn, also on the USB stick."))
        advice = _("After each turn, but only on the kiosk itself; download one now and then.")
        return Finding(part, _("ok"), advice)

    def _is_due(self) -> bool:
        snapshot = self._snapshot()
        if _progress(snapshot) != self._progress:
            return True
        # Writing much while the clock runs could hold up the hall's own saving.
        if snapshot.clock.is_running or self._now() - self._made_at < OTHER_CHANGES_SECONDS:
            return False
        return self._files_now() != self._files

    def _files_now(self) -> object:
        found = []
        for path in (*files_of(self._data.store)[:2], *files_beside_the_store(self._data).values()):
            with suppress(FileNotFoundError):
                found.append((path, path.stat().st_mtime_ns, path.stat().st_size))
        return found

    def _serve_sticks(self) -> None:
        self._sticks = {
            stick: self._sticks[stick] if stick in self._sticks else self._copy_to(stick)
            for stick in self._backups.sticks()
        }

    def _copy_to(self, stick: Path) -> str:
        try:
            self._backups.copy_newest_to(stick)
        except OSError as error:
            return explain(error)
        return ""


def _progress(snapshot: Snapshot) -> tuple[int, int, bool] | None:
    """Changes when a turn ends, is taken back, or the game is finished."""
    if snapshot.game is None:
        return None
    ended = sum(bool(turn.laid or turn.cancelled) for turn in snapshot.game.turns)
    return snapshot.game_id, ended, snapshot.game.phase is Phase.FINISHED
