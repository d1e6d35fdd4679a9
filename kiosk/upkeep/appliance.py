"""What only an installed kiosk may do to its machine. The units in systemd/ are the other half."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self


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
            partial(time.clock_settime, time.CLOCK_REALTIME),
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
