"""What the computer says of itself: power, heat, space and date. Reading only."""

import os
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from kiosk.support.files import MEGABYTE, DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.findings import Finding, Level

# A Pi slows itself down from here on.
HOT_CELSIUS = 80
LITTLE_SPACE = 300 * MEGABYTE

_CLOCKS_AGREE_SECONDS = 120


class Sensors:
    """`root` is where /sys, /proc and /run are found."""

    def __init__(self, data: DataFolder, root: Path = Path("/")) -> None:
        self._data, self._root = data, root
        self.is_pi = "Raspberry Pi" in _text(root / "proc/device-tree/model")
        self.date_is_confirmed = False
        self._power_has_dipped = False
        self._last_written = _last_written(data)

    def findings(self) -> list[Finding]:
        """A computer without a sensor has no line for it."""
        found = (self._power(), self._temperature(), self._space(), self._date())
        return [finding for finding in found if finding]

    def _power(self) -> Finding | None:
        sensors = (self._root / "sys/class/hwmon").glob("*")
        sensor = next((each for each in sensors if _text(each / "name") == "rpi_volt"), None)
        if sensor is None:
            return None
        # The kernel shows a dip for two seconds only.
        self._power_has_dipped |= _text(sensor / "in0_lcrit_alarm") == "1"
        if not self._power_has_dipped:
            return Finding(_("Power"), _("ok"))
        advice = _(
            "The voltage has been too low, which can damage the card. "
            "Use the official power supply, and a powered hub for camera and scanner."
        )
        return Finding(_("Power"), _("too low"), advice, Level.PROBLEM)

    def _temperature(self) -> Finding | None:
        reading = _text(self._root / "sys/class/thermal/thermal_zone0/temp")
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

    def _date(self) -> Finding:
        now = datetime.now()
        shown = f"{now:%d-%m-%Y %H:%M}"
        if self._is_to_be_trusted(now):
            return Finding(_("Date"), _("ok"), shown)
        advice = _("The kiosk thinks it is {now}. Set the date before the game starts.", now=shown)
        return Finding(_("Date"), _("doubtful"), advice, Level.PROBLEM)

    def _is_to_be_trusted(self, now: datetime) -> bool:
        if self.date_is_confirmed or (self._root / "run/systemd/timesync/synchronized").exists():
            return True
        if now < self._last_written - timedelta(days=1):
            return False
        # Without a battery a Pi goes on from when it was switched off, and its own clock from 1970.
        battery_clock = _text(self._root / "sys/class/rtc/rtc0/since_epoch")
        return not self.is_pi or (
            battery_clock.isdecimal()
            and abs(int(battery_clock) - now.timestamp()) < _CLOCKS_AGREE_SECONDS
        )


def _last_written(data: DataFolder) -> datetime:
    """It cannot be earlier now than when the store, or this program, was written."""
    return datetime.fromtimestamp(
        max(path.stat().st_mtime for path in (data.store, Path(__file__)) if path.exists())
    )


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
