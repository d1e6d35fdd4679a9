"""The parts that look after a running kiosk, and the threads on which they run."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from kiosk.drivers.devices import Devices
from kiosk.hall.writer import Hall
from kiosk.settings.saving import LiveSettings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.label import Label
from kiosk.upkeep.backups.schedule import BackupSchedule
from kiosk.upkeep.backups.sticks import Sticks
from kiosk.upkeep.date_check import DateCheck
from kiosk.upkeep.device_supervisor import DeviceSupervisor
from kiosk.upkeep.fault_report import fault_report
from kiosk.upkeep.hall_link import HallLink
from kiosk.upkeep.health import HealthMonitor
from kiosk.upkeep.periodic import every
from kiosk.upkeep.shutdown import Shutdown

_RESTORED_SECONDS = 60


class Upkeep:
    """Holds the parts that handle backups, the date, the devices, health and shutting down.

    `now` returns monotonic time, and `clock` the seconds since 1970.
    """

    def __init__(
        self,
        data: DataFolder,
        hall: Hall,
        devices: Devices,
        settings: LiveSettings,
        addresses: Callable[[], tuple[str, ...]],
        appliance: Appliance | None,
        now: Callable[[], float],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._data, self._settings = data, settings
        self.is_installed = appliance is not None
        self.backups = Backups(data, Sticks(data, appliance))
        self.schedule = BackupSchedule(data, self.backups, lambda: hall.snapshot, now)
        self.date = DateCheck(data, lambda: hall.game, appliance, clock)
        self.devices = DeviceSupervisor(hall, devices, settings)
        networks = appliance.networks if appliance else None
        self.health = HealthMonitor(data, devices, settings, self.date, self.schedule, networks)
        self.hall_link = HallLink(
            hall, self.date, self.schedule, self.devices, addresses, appliance
        )
        self.shutdown = Shutdown(data, hall, self.schedule, appliance)
        # The console's message that a backup was just restored, or "" after a normal start.
        self.restored = ""

    @contextmanager
    def running(self) -> Iterator[None]:
        """Runs the upkeep's threads for the duration of the `with` block.

        When the block ends, even through an error, any changes are backed up.
        """
        # Delete any backup file that was uploaded in the console before this start. Anonymising
        # does not edit that file, so it could keep a person's name for ever.
        with suppress(OSError):
            self._data.uploaded_backup.unlink()
        self.health.measure()
        self.hall_link.report_state()
        with ExitStack() as threads:
            threads.callback(self.schedule.back_up_changes)
            threads.enter_context(every(1, self.schedule.run_if_due))
            threads.enter_context(every(1, self.hall_link.report_state))
            threads.enter_context(every(1.5, self._look_for_changes))
            threads.enter_context(every(10, self.devices.reopen_missing))
            threads.enter_context(every(0.1, self.devices.light_lamps))
            yield

    def adopt_stick(self) -> str:
        """Chooses the newly inserted USB stick for backups, and copies the first backup to it.

        The caller must have checked the PIN.
        """
        self.backups.sticks.adopt()
        self.schedule.back_up_changes()
        self.hall_link.report_state()
        if warning := self.schedule.status().warning():
            raise KioskError(warning)
        return _("This USB stick now gets the backups, and has the first one.")

    def report(self) -> bytes:
        return fault_report(self._data, self.health.findings(), self.date.now(), self.is_installed)

    def tell_restored(self, label: Label) -> None:
        self.restored = _("Restored: {backup}", backup=label.describe())
        self.hall_link.announce(self.restored, _RESTORED_SECONDS)

    def _look_for_changes(self) -> None:
        self.health.measure()
        self._settings.reread()
