"""The running kiosk's health: its devices, computer, date, settings and backups."""

from kiosk.drivers.devices import Devices
from kiosk.settings.saving import LiveSettings
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.schedule import BackupSchedule
from kiosk.upkeep.date_check import DateCheck
from kiosk.upkeep.findings import Finding, Level, device_findings
from kiosk.upkeep.networks import Networks
from kiosk.upkeep.sensors import Sensors


class HealthMonitor:
    """Tracks the kiosk's health.

    Call `measure` about once a second. `findings` only reads, so it can be called at any time.
    """

    def __init__(
        self,
        data: DataFolder,
        devices: Devices,
        settings: LiveSettings,
        date: DateCheck,
        schedule: BackupSchedule,
        networks: Networks | None,
    ) -> None:
        self._devices, self._settings, self._date = devices, settings, date
        self._schedule, self._sensors, self._networks = schedule, Sensors(data), networks
        self._measured: list[Finding] = []

    def findings(self) -> list[Finding]:
        found = [*device_findings(self._devices, self._sensors.is_pi), *self._measured]
        if problem := self._settings.problem:
            found.append(Finding(_("Settings"), _("unusable"), problem, Level.PROBLEM))
        return [*found, self._date.finding(), self._schedule.last_status.finding()]

    def measure(self) -> None:
        of_networks = [self._networks.finding()] if self._networks else []
        self._measured = [*self._sensors.findings(), *of_networks]
        # Called only for its side effect: it notes which devices work now. If one of them
        # disappears later, that is reported as a problem.
        self._devices.healths()
