"""What the console needs from the rest of the kiosk."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kiosk.console.access import Access
from kiosk.drivers.device import Device
from kiosk.hall.writer import Hall
from kiosk.processes import Worker


@dataclass(frozen=True)
class Services:
    hall: Hall
    access: Access
    # By the name that the jury reads.
    devices: Mapping[str, Device]
    worker: Worker
    wall_picture: Callable[[], bytes]
