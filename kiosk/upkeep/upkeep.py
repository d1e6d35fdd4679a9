"""The parts that look after a running kiosk, and the threads on which they run."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from kiosk.drivers.devices import Devices
from kiosk.hall.writer import Hall
from kiosk.settings.saving import LiveSettings
from kiosk.support.files import DataFolder
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.schedule import BackupSchedule
from kiosk.upkeep.device_supervisor import DeviceSupervisor
from kiosk.upkeep.health import HealthMonitor
from kiosk.upkeep.periodic import every
from kiosk.upkeep.shutdown import Shutdown


class Upkeep:
    def __init__(
        self,
        data: DataFolder,
        hall: Hall,
        devices: Devices,
        settings: LiveSettings,
        addresses: Callable[[], tuple[str, ...]],
        appliance: Appliance | None,
        now: Callable[[], float],
    ) -> None:
        self.is_installed = appliance is not None
        self.backups = Backups(data, appliance.sticks if appliance else list)
        self.schedule = BackupSchedule(data, self.backups, lambda: hall.snapshot, now)
        self.devices = DeviceSupervisor(hall, devices, now)
        self.shutdown = Shutdown(data, hall, self.schedule, appliance)
        self.health = HealthMonitor(
            data, hall, devices, settings, self.schedule, addresses, appliance
        )

    @contextmanager
    def running(self) -> Iterator[None]:
        """A backup that is due is still made at the end, also after an error."""
        self.health.refresh()
        with ExitStack() as threads:
            threads.callback(self.schedule.run_if_due)
            threads.enter_context(every(1, self.schedule.run_if_due))
            threads.enter_context(every(1.5, self.health.refresh))
            threads.enter_context(every(10, self.devices.reopen_missing))
            threads.enter_context(every(0.1, self.devices.light_lamps))
            yield
