"""Stopping the kiosk: to switch the computer off, or to start again on a restored backup."""

import secrets
import threading
from pathlib import Path

from kiosk.hall.requests import Announce, Request
from kiosk.hall.writer import Hall
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.restoring import stage
from kiosk.upkeep.backups.schedule import BackupSchedule
from kiosk.upkeep.turn_guard import refuse_in_a_turn


class Shutdown:
    def __init__(
        self, data: DataFolder, hall: Hall, schedule: BackupSchedule, appliance: Appliance | None
    ) -> None:
        # When this is set, `kiosk run` closes the kiosk and opens it again.
        self.restart_wanted = threading.Event()
        # Differs at each start, so that a page can tell that the kiosk has restarted.
        self.run_id = secrets.token_hex(4)
        self._data, self._hall, self._schedule, self._appliance = data, hall, schedule, appliance

    def restart_with(self, backup: Path) -> None:
        if self._hall.snapshot.clock.is_running:
            raise KioskError(_("The clock is running; pause it first."))
        stage(self._data, backup)
        self.restart_wanted.set()

    def switch_off(self) -> None:
        """The writer calls this too, so it never waits for the hall."""
        if self._appliance is None:
            raise KioskError(_("Only an installed kiosk can shut its computer down."))
        refuse_in_a_turn(self._hall.game)
        self._schedule.hurry()
        self._appliance.switch_off()
        text = _("Shutting down. Wait until the screen is dark before you pull the plug.")
        self._hall.post(Request(Announce(text)))
