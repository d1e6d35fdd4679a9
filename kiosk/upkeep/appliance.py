"""What only an installed kiosk may do to its machine. The units in systemd/ are the other half."""

import fcntl
import os
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

_RTC_SET_TIME = 0x4024700A


@dataclass(frozen=True)
class Appliance:
    # Where USB sticks are mounted, and where systemd looks for the wish to shut down.
    mounts: Path
    runtime: Path
    set_time: Callable[[float], None]
    # The name of the jury's hotspot, if there is one.
    wifi: str = ""

    @classmethod
    def from_environment(cls) -> Self:
        return cls(
            Path(os.environ.get("KIOSK_STICKS", "/media/kiosk")),
            Path(os.environ.get("RUNTIME_DIRECTORY", "/run/kiosk")),
            set_clocks,
            os.environ.get("KIOSK_WIFI", ""),
        )

    def sticks(self) -> list[Path]:
        """A stick that was pulled out leaves its folder behind, which is root's."""
        with suppress(OSError):
            folders = sorted(self.mounts.iterdir())
            return [each for each in folders if each.is_mount() or os.access(each, os.W_OK)]
        return []

    def switch_off(self) -> None:
        (self.runtime / "switch-off").touch()


def set_clocks(seconds: float, battery_clock: Path = Path("/dev/rtc0")) -> None:
    """Linux passes the time on to a battery clock only while it has a time server. See rtc(4)."""
    time.clock_settime(time.CLOCK_REALTIME, seconds)
    year, month, day, hour, minute, second, *_rest = time.gmtime(seconds)
    fields = struct.pack("9i", second, minute, hour, day, month - 1, year - 1900, 0, 0, 0)
    # A Pi 4 has none.
    with suppress(OSError), battery_clock.open("rb") as clock:
        fcntl.ioctl(clock, _RTC_SET_TIME, fields)
