"""Deciding when a backup is due, and seeing that it reaches the adopted sticks."""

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

# For what changes outside a turn: members, settings and word lists.
OTHER_CHANGES_SECONDS = 300

# Of each file: its path, when it was written, and its size.
_FileStates = list[tuple[Path, int, int]]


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
        self._one_at_a_time = threading.RLock()
        # The store's newest result, and the store's files when that was read.
        self._result = stored_result(data)
        self._result_read_from: _FileStates = []
        # How things stood at the last backup.
        self._backed_up_progress = _progress(snapshot())
        self._backed_up_result = self._result
        self._backed_up_files: _FileStates = []
        self._backed_up_at = now()
        self._retry_at = -math.inf
        # Why the last backup failed.
        self._failure = ""
        # Whether the card's backups are known to name nobody who was anonymised.
        self._card_is_wiped = False
        self._copier = StickCopier(data, backups, now)
        # For pages that are polled: a slow stick must not hold them up.
        self.last_status = BackupStatus(lacks_copy=False)

    def status(self) -> BackupStatus:
        """Looks at the sticks, but does not wait for a backup that is being made."""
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
        """Back up now if anything has changed: the kiosk is stopping, or a stick is leaving."""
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
        """No backup is written while this lasts."""
        with self._one_at_a_time:
            yield

    @contextmanager
    def anonymising(self, member: Member) -> Iterator[None]:
        """Put this around anonymising a member in the store. It then wipes the backups too."""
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
        # The rest waits while the clock runs: much writing could hold up the hall's own saving.
        elif not snapshot.clock.is_running:
            if self._has_new_result() or self._has_older_changes():
                self.back_up()
            self._wipe_card()

    def _has_new_result(self) -> bool:
        """An import or an after-check gives one, without the hall's game changing."""
        store_files = _states(self._store_files())
        if store_files != self._result_read_from:
            self._result, self._result_read_from = stored_result(self._data), store_files
        return self._result != self._backed_up_result

    def _has_older_changes(self) -> bool:
        has_waited = self._now() - self._backed_up_at >= OTHER_CHANGES_SECONDS
        return has_waited and self._files_now() != self._backed_up_files

    def _wipe_card(self) -> None:
        """Runs once after each start too, since a power cut may have interrupted the last run."""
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
        # The third file, the journal's index, also changes when the store is only read.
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
    """Changes when a turn ends or is taken back, and when the game is finished."""
    if snapshot.game is None:
        return None
    ended = sum(bool(turn.laid or turn.cancelled) for turn in snapshot.game.turns)
    return snapshot.game_id, ended, snapshot.game.phase is Phase.FINISHED
