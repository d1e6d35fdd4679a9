"""System actions, such as switching off. Only an installed kiosk has them; see systemd/."""

import fcntl
import os
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kiosk.upkeep.networks import Networks

_SERVED_WIFI = Path("/etc/kiosk/served-wifi")
_RTC_SET_TIME = 0x4024700A


@dataclass(frozen=True)
class Appliance:
    # Each USB stick is mounted in here, under its device's name.
    mounts: Path
    # A tmpfs folder, which survives a restart of the kiosk but not a reboot.
    runtime: Path
    set_time: Callable[[float], None]
    networks: Networks
    # The folder in which udev keeps a link to each file system's device. Each link is named after
    # the file system's serial number.
    by_serial_number: Path = Path("/dev/disk/by-uuid")

    @classmethod
    def from_environment(cls) -> Self:
        other_wifi = _SERVED_WIFI.read_text(errors="replace") if _SERVED_WIFI.exists() else ""
        return cls(
            Path(os.environ.get("KIOSK_STICKS", "/media/kiosk")),
            Path(os.environ.get("RUNTIME_DIRECTORY", "/run/kiosk")),
            set_clocks,
            Networks(os.environ.get("KIOSK_WIFI", ""), other_wifi.removesuffix("\n")),
        )

    def sticks(self) -> list[Path]:
        """Returns the mounted USB sticks.

        A removed stick leaves a root-owned folder behind. Such folders are skipped.
        """
        with suppress(OSError):
            folders = sorted(self.mounts.iterdir())
            return [each for each in folders if each.is_mount() or os.access(each, os.W_OK)]
        return []

    def serial_number(self, stick: Path) -> str:
        """The number that a stick got when it was formatted, or "" if udev does not know it."""
        with suppress(OSError):
            for link in self.by_serial_number.iterdir():
                if link.resolve().name == stick.name:
                    return link.name
        return ""

    def switch_off(self) -> None:
        """Switches the computer off, by creating the file that kiosk-off.path watches."""
        (self.runtime / "switch-off").touch()


def set_clocks(seconds: float, battery_clock: Path = Path("/dev/rtc0")) -> None:
    """Sets the system clock and the battery clock (see rtc(4)).

    The battery clock must be set here, because Linux updates it only when it has a time server.
    """
    time.clock_settime(time.CLOCK_REALTIME, seconds)
    year, month, day, hour, minute, second, *_rest = time.gmtime(seconds)
    fields = struct.pack("9i", second, minute, hour, day, month - 1, year - 1900, 0, 0, 0)
    # Ignore failure, since a Pi 4 has no battery clock.
    with suppress(OSError), battery_clock.open("rb") as clock:
        fcntl.ioctl(clock, _RTC_SET_TIME, fields)
