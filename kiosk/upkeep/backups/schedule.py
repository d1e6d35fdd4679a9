"""Decides when a backup is due, makes it, and has it copied to the club's USB sticks."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from kiosk.club.anonymising import names_of
from kiosk.engine.game import Phase
from kiosk.hall.snapshot import Snapshot
from kiosk.store.database import Database, files_of
from kiosk.store.members import Member
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder
from kiosk.upkeep.backups.anonymised import note_anonymised, note_nameless_members
from kiosk.upkeep.backups.copies import copied_result, stored_result
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.status import BackupStatus
from kiosk.upkeep.backups.stick_copier import RETRY_SECONDS, StickCopier
from kiosk.upkeep.backups.wiping import wipe_backups, wipe_leftovers
from kiosk.upkeep.backups.zip_file import files_beside_the_store

# The seconds between backups of changes to members, settings and word lists.
OTHER_CHANGES_SECONDS = 300

# The path, modification time and size of each file.
_FileStates = list[tuple[Path, int, int]]


class BackupSchedule:
    """Makes backups when they are due. `run_if_due` must be called every second.

    A thread is enough for this work, because SQLite, zlib and disk I/O release the GIL.
    """

    def __init__(
        self,
        data: DataFolder,
        backups: Backups,
        snapshot: Callable[[], Snapshot],
        now: Callable[[], float],
    ) -> None:
        self._data, self._backups, self._snapshot, self._now = data, backups, snapshot, now
        self._one_at_a_time = threading.RLock()
        # The cached `stored_result`: a number that grows whenever a game is finished, imported or
        # corrected afterwards.
        self._result = stored_result(data)
        # The state of the store's files when `_result` was read. If they change, it is read again.
        self._result_read_from: _FileStates = []
        # The values of `_progress` and `_result` at the time of the last backup.
        self._backed_up_progress = _progress(snapshot())
        self._backed_up_result = self._result
        self._backed_up_files: _FileStates = []
        self._backed_up_at = now()
        self._retry_at = -math.inf
        # Why the last backup failed.
        self._failure = ""
        # True once all anonymised people have been wiped from the backups on the SD card.
        self._card_is_wiped = False
        self._copier = StickCopier(data, backups, now)
        # The status that `status` last returned. Pages that poll read this copy, so that a slow USB
        # stick does not delay them.
        self.last_status = BackupStatus(lacks_copy=False)

    def status(self) -> BackupStatus:
        """Returns the current status. It reads the sticks, and never waits for a running backup."""
        sticks = self._backups.sticks
        self.last_status = status = BackupStatus(
            failure=self._failure,
            stick_failure=self._copier.failure,
            lacks_copy=self._result > copied_result(self._data),
            takes_sticks=sticks.are_possible,
            has_adopted_stick=bool(sticks.adopted()),
            has_unknown_stick=bool(sticks.unknown()),
        )
        return status

    def run_if_due(self) -> None:
        with self._one_at_a_time:
            if self._now() >= self._retry_at:
                with suppress(KioskError, OSError), self._noting_failure():
                    self._do_what_is_due()
            self._copier.copy_to_new_sticks()

    def back_up_changes(self) -> None:
        """Backs up now if anything has changed.

        Call it before stopping, or before a stick is removed.
        """
        with self._one_at_a_time:
            with suppress(KioskError, OSError):
                if self._files_now() != self._backed_up_files:
                    self.back_up()
            self._copier.copy_to_all()

    def back_up(self) -> Path:
        with self._one_at_a_time, self._noting_failure():
            snapshot, files = self._snapshot(), self._files_now()
            self._result = stored_result(self._data)
            path = self._backups.make(snapshot.game)
            self._backed_up_progress, self._backed_up_result = _progress(snapshot), self._result
            self._backed_up_files, self._backed_up_at = files, self._now()
            self._copier.copy_to_all()
            return path

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Blocks all backups for the duration of the `with` block."""
        with self._one_at_a_time:
            yield

    @contextmanager
    def anonymising(self, member: Member) -> Iterator[None]:
        """Wipes `member` from the backups when the `with` block ends.

        The caller anonymises the member in the store inside that block.
        """
        with closing(Database(self._data.store)) as database:
            names = names_of(database, member)
        yield
        note_anonymised(self._data, member.id, names)
        note_nameless_members(self._data)
        with self._one_at_a_time, self._noting_failure():
            self._card_is_wiped = False
            wipe_leftovers(self._data, names)
            self.back_up()
            self._wipe_card()

    def _do_what_is_due(self) -> None:
        snapshot = self._snapshot()
        if _progress(snapshot) != self._backed_up_progress:
            self.back_up()
        # Any other change is backed up only while the turn's clock is not running. A backup writes
        # a lot to disk, which could delay saving the game.
        elif not snapshot.clock.is_running:
            if self._has_new_result() or self._has_older_changes():
                self.back_up()
            self._wipe_card()

    def _has_new_result(self) -> bool:
        """Whether a result has changed since the last backup, for example through a correction."""
        store_files = _states(self._store_files())
        if store_files != self._result_read_from:
            self._result, self._result_read_from = stored_result(self._data), store_files
        return self._result != self._backed_up_result

    def _has_older_changes(self) -> bool:
        has_waited = self._now() - self._backed_up_at >= OTHER_CHANGES_SECONDS
        return has_waited and self._files_now() != self._backed_up_files

    def _wipe_card(self) -> None:
        """Wipes anonymised people from the SD card's backups.

        This also runs once after each start, in case a power cut interrupted an earlier wipe.
        """
        if not self._card_is_wiped:
            note_nameless_members(self._data)
            wipe_backups(self._data, self._data.backups)
            self._card_is_wiped = True
            self._copier.copy_to_all()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except (KioskError, OSError) as error:
            self._failure, self._retry_at = explain(error), self._now() + RETRY_SECONDS
            raise
        self._failure = ""

    def _store_files(self) -> list[Path]:
        # Leave out the store's third file (-shm), because even reading the store changes it.
        return files_of(self._data.store)[:2]

    def _files_now(self) -> _FileStates:
        return _states([*self._store_files(), *files_beside_the_store(self._data).values()])


def _states(paths: Iterable[Path]) -> _FileStates:
    found = []
    for path in paths:
        with suppress(FileNotFoundError):
            stat = path.stat()
            found.append((path, stat.st_mtime_ns, stat.st_size))
    return found


def _progress(snapshot: Snapshot) -> tuple[int, int, bool] | None:
    """Returns a value that changes when a turn ends or is undone, and when the game is finished."""
    if snapshot.game is None:
        return None
    ended = sum(bool(turn.laid or turn.cancelled) for turn in snapshot.game.turns)
    return snapshot.game_id, ended, snapshot.game.phase is Phase.FINISHED
