"""How the running kiosk is: its devices, its computer, its settings and its backups."""

from collections.abc import Callable

from kiosk.drivers.devices import Devices
from kiosk.hall.machine import MachineState
from kiosk.hall.requests import Request
from kiosk.hall.writer import Hall
from kiosk.settings.saving import LiveSettings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.schedule import BackupSchedule
from kiosk.upkeep.findings import Finding, Level, device_findings
from kiosk.upkeep.sensors import Sensors

# Seconds since 1970: the years 2025 to 2100.
_SANE_TIMES = (1.7356e9, 4.1e9)


class HealthMonitor:
    """`refresh` does the measuring, from a thread. `findings` only reads, for any page."""

    def __init__(
        self,
        data: DataFolder,
        hall: Hall,
        devices: Devices,
        settings: LiveSettings,
        schedule: BackupSchedule,
        addresses: Callable[[], tuple[str, ...]],
        appliance: Appliance | None,
    ) -> None:
        self._hall, self._devices, self._settings = hall, devices, settings
        self._schedule, self._addresses, self._appliance = schedule, addresses, appliance
        self._sensors = Sensors(data)
        self._sensor_findings: list[Finding] = []
        self._reachable = MachineState()

    def findings(self) -> list[Finding]:
        found = [*device_findings(self._devices, self._sensors.is_pi), *self._sensor_findings]
        if problem := self._settings.problem:
            found.append(Finding(_("Settings"), _("unusable"), problem, Level.PROBLEM))
        return [*found, self._schedule.finding()]

    def refresh(self) -> None:
        self._sensor_findings = self._sensors.findings()
        # Asking makes the devices note which of them work, so that losing one is a problem.
        self._devices.healths()
        self._settings.reread()
        reachable = MachineState(self._addresses(), self._appliance.wifi if self._appliance else "")
        if reachable != self._reachable:
            self._reachable = reachable
            self._hall.post(Request(reachable))

    def set_time(self, seconds: float) -> None:
        if self._appliance is None:
            raise KioskError(_("Set the date in this computer's own settings."))
        if not _SANE_TIMES[0] < seconds < _SANE_TIMES[1]:
            raise KioskError(_("The date of this tablet or laptop is wrong too."))
        self._appliance.set_time(seconds)
        self._sensors.date_is_confirmed = True
        self._sensor_findings = self._sensors.findings()
