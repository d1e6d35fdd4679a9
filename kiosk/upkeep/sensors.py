"""Reads the computer's sensors: power supply, temperature and free disk space."""

import os
import shutil
from pathlib import Path

from kiosk.support.files import MEGABYTE, DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.findings import Finding, Level

# A Pi slows itself down at this temperature.
HOT_CELSIUS = 80
LITTLE_SPACE = 300 * MEGABYTE


class Sensors:
    """The computer's sensors. `root` is the folder that holds /sys and /proc."""

    def __init__(self, data: DataFolder, root: Path = Path("/")) -> None:
        self._data, self._root = data, root
        self.is_pi = is_a_pi(root)
        self._power_has_dipped = False

    def findings(self) -> list[Finding]:
        """Returns a finding for each sensor that this computer has."""
        found = (self._power(), self._temperature(), self._space())
        return [finding for finding in found if finding]

    def _power(self) -> Finding | None:
        sensors = (self._root / "sys/class/hwmon").glob("*")
        sensor = next((each for each in sensors if read_sensor(each / "name") == "rpi_volt"), None)
        if sensor is None:
            return None
        # Remember a dip in the voltage, since the kernel shows it for only two seconds.
        self._power_has_dipped |= read_sensor(sensor / "in0_lcrit_alarm") == "1"
        if not self._power_has_dipped:
            return Finding(_("Power"), _("ok"))
        advice = _(
            "The voltage has been too low, which can damage the card. "
            "Use the official power supply, and a powered hub for camera and scanner."
        )
        return Finding(_("Power"), _("too low"), advice, Level.PROBLEM)

    def _temperature(self) -> Finding | None:
        reading = read_sensor(self._root / "sys/class/thermal/thermal_zone0/temp")
        if not reading.isdecimal():
            return None
        degrees = int(reading) // 1000
        if degrees < HOT_CELSIUS:
            return Finding(_("Temperature"), _("ok"), f"{degrees} °C")
        advice = _("{degrees} °C. Give the kiosk air, or a fan.", degrees=degrees)
        return Finding(_("Temperature"), _("too hot"), advice, Level.PROBLEM)

    def _space(self) -> Finding:
        folder = next(path for path in (self._data.path, *self._data.path.parents) if path.exists())
        part, free = _("Free space"), shutil.disk_usage(folder).free
        if os.statvfs(folder).f_flag & os.ST_RDONLY:
            advice = _(
                "Nothing can be saved. Start the kiosk again; if it stays, replace the card."
            )
            return Finding(part, _("read-only"), advice, Level.PROBLEM)
        if free >= LITTLE_SPACE:
            return Finding(part, _("ok"), f"{free // MEGABYTE} MB")
        advice = _(
            "Only {size} MB is left. Download a backup, and move to a larger card.",
            size=free // MEGABYTE,
        )
        return Finding(part, _("nearly full"), advice, Level.PROBLEM)


def is_a_pi(root: Path) -> bool:
    return "Raspberry Pi" in read_sensor(root / "proc/device-tree/model")


def read_sensor(path: Path) -> str:
    """Returns a sensor file's text, or "" if this computer has no such file."""
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
