"""Stopping the kiosk: to switch the computer off, or to start again on a restored backup."""

import secrets
import threading
from pathlib import Path

from kiosk.hall.writer import Hall
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.restoring import stage
from kiosk.upkeep.backups.schedule import BackupSchedule


class Shutdown:
    def __init__(
        self, data: DataFolder, hall: Hall, schedule: BackupSchedule, appliance: Appliance | None
    ) -> None:
        # When this is set, `kiosk run` closes the kiosk and opens it again.
        self.restart_wanted = threading.Event()
        # This id differs at each start, so that a page can tell that the kiosk has restarted.
        self.run_id = secrets.token_hex(4)
        self._data, self._hall, self._schedule, self._appliance = data, hall, schedule, appliance

    def restart_with(self, backup: Path) -> None:
        self._refuse_while_the_clock_runs()
        stage(self._data, backup)
        self.restart_wanted.set()

    def switch_off(self) -> str:
        """Shuts the computer down, and returns a sentence for the user.

        An unfinished game resumes at the next start.
        """
        if self._appliance is None:
            raise KioskError(_("Only an installed kiosk can shut its computer down."))
        game = self._hall.game
        # A running clock normally blocks switching off. A classic game is exempt, because one
        # player's clock is always running.
        if not (game and game.rules.classic):
            self._refuse_while_the_clock_runs()
        # Back up now, since systemd may unmount the stick before it stops the kiosk.
        self._schedule.back_up_changes()
        self._appliance.switch_off()
        return _("Shutting down. Wait until the screen is dark before you pull the plug.")

    def _refuse_while_the_clock_runs(self) -> None:
        if self._hall.snapshot.clock.is_running:
            raise KioskError(_("The clock is running; pause it first."))
