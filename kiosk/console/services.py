"""What the console needs from the rest of the kiosk."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kiosk.console.access import Access
from kiosk.drivers.devices import Devices
from kiosk.hall.camera.intake import CameraIntake
from kiosk.hall.camera.pile import PileIntake
from kiosk.hall.writer import Hall
from kiosk.settings import Settings
from kiosk.support.files import DataFolder
from kiosk.upkeep.findings import Finding
from kiosk.upkeep.upkeep import Upkeep
from kiosk.views.wall import WallView


@dataclass(frozen=True)
class Services:
    hall: Hall
    access: Access
    devices: Devices
    upkeep: Upkeep
    camera: CameraIntake
    pile: PileIntake
    picture_of: Callable[[WallView], bytes]
    data: DataFolder
    settings: Callable[[], Settings]
    # Saves and applies settings, given by keys such as "game.words". Raises KioskError if a setting
    # is invalid.
    change_settings: Callable[[Mapping[str, object]], None]

    def findings(self) -> list[Finding]:
        return self.upkeep.health.findings()
