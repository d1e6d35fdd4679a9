"""Explains why the kiosk cannot start, and offers ways to recover without a terminal."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from kiosk.settings.saving import drop_wrong_settings, what_is_wrong
from kiosk.store.database import DamagedStoreError
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press
from kiosk.upkeep.backups.folders import Backup, Backups
from kiosk.upkeep.backups.restoring import newest_good, set_aside, stage, start_empty

_log = logging.getLogger(__name__)


class FailedStart:
    """A failed start, and the ways to recover from it.

    Each recovery method sets `done`. The kiosk then tries to start again.
    """

    def __init__(
        self, data: DataFolder, error: Exception, backups: Backups, pin_is_lost: bool
    ) -> None:
        self.pin_is_lost = pin_is_lost
        # A lost PIN gets its own message here. The usual message tells the user to type a command,
        # but this kiosk has no terminal.
        self.problem = _("The console's PIN is lost.") if pin_is_lost else _sentence(error)
        self.is_damage = isinstance(error, DamagedStoreError)
        if self.is_damage:
            _log.error("the store is damaged: %s", error.__cause__)
        self.is_settings = not self.is_damage and what_is_wrong(data) is not None
        self.backups = backups
        self.offer: Backup | None = None
        # The error message of the last attempt to recover.
        self.refusal = ""
        self.has_restored = False
        self.done = threading.Event()
        self._data = data
        self._seen: list[Backup] = []
        self._one_at_a_time = threading.Lock()

    def look_for_backups(self) -> None:
        """Looks for a good backup to offer.

        It is called every few seconds, because someone may insert a stick.
        """
        if self.is_damage and (found := self.backups.all()) != self._seen:
            self._seen, self.offer = found, newest_good(self._data, found)

    @property
    def title(self) -> str:
        return _("The kiosk's games are damaged") if self.is_damage else _("The kiosk cannot start")

    @property
    def proposal(self) -> str:
        """What `accept` will do, in words for the wall and the page."""
        if self.offer:
            return _("Restore the backup: {backup}", backup=self.offer.label.describe())
        if self.is_settings:
            return _("Use the standard value for what is wrong")
        return _("Try again")

    @property
    def advice(self) -> str:
        if self.pin_is_lost:
            return _(
                "Pull the plug and put the card in a computer. Save a file kiosk-pin.txt on it "
                "with a new PIN of 6 to 12 digits, and start the kiosk with the card again."
            )
        if self.offer:
            return _("The damaged file is kept aside. What came after the backup must be redone.")
        if self.is_damage:
            return _("There is no good backup here. Put in the USB stick, or use the console.")
        if self.is_settings:
            return _("The other settings stay, and the old file is kept aside.")
        return _("Switch the kiosk off and on. If this stays, a new card and a backup mend it.")

    def hear(self, given: object) -> None:
        if given == Press(Button.NEXT, held=True):
            try:
                self.accept()
            except (KioskError, OSError) as error:
                self.refusal = explain(error)

    def accept(self) -> None:
        if self.offer:
            self.restore(self.offer.path)
        else:
            self._once(self._mend_settings if self.is_settings else lambda: None)

    def restore(self, backup: Path) -> None:
        self._once(lambda: stage(self._data, backup))
        self.has_restored = True

    def start_empty(self) -> None:
        if self.is_damage:
            self._once(lambda: start_empty(self._data))

    def _mend_settings(self) -> None:
        path = self._data.settings
        kept = set_aside(self._data, [path]) / path.name
        if kept.is_file():
            write_whole(path, kept.read_bytes())
            drop_wrong_settings(self._data)

    def _once(self, way_out: Callable[[], None]) -> None:
        with self._one_at_a_time:
            if not self.done.is_set():
                way_out()
                self.done.set()


def _sentence(error: Exception) -> str:
    if isinstance(error, KioskError | OSError):
        return explain(error)
    return _("Something went wrong in the kiosk. Its log has the details.")
