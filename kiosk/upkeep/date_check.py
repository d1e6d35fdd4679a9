"""Checks whether the computer's date can be trusted, and corrects it.

The date decides a game's season. A Pi without a clock battery does not know the date: at each
start, its clock resumes from the moment when it was switched off.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from datetime import time as time_of_day
from pathlib import Path

from kiosk.engine.game import Game
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, long_date
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.findings import Finding, Level
from kiosk.upkeep.sensors import is_a_pi, read_sensor

# The plausible years. Any other is a typing error or a broken clock.
YEARS = range(2025, 2051)

_CLOCKS_AGREE_SECONDS = 120
# How far the date may be behind the store's last change before it is doubted. A change of time zone
# can set the date back by a day.
_MARGIN = timedelta(days=1)
_NOON = time_of_day(12)


class DateCheck:
    """Checks the date.

    `clock` returns the seconds since 1970. `root` is the folder that holds /sys, /proc and /run.
    """

    def __init__(
        self,
        data: DataFolder,
        last_game: Callable[[], Game | None],
        appliance: Appliance | None = None,
        clock: Callable[[], float] = time.time,
        root: Path = Path("/"),
    ) -> None:
        self._last_game, self._appliance = last_game, appliance
        self._clock, self._root = clock, root
        self._last_written = _last_written(data)
        # This file records that someone confirmed the date. It is in tmpfs, so it is still there
        # when the kiosk restarts to restore a backup, but is gone once the computer is switched
        # off.
        self._note = appliance.runtime / "date-confirmed" if appliance else None
        self._confirmed: date | None = None
        with suppress(OSError, ValueError):
            self._confirmed = date.fromisoformat(self._note.read_text()) if self._note else None

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._clock())

    def is_doubtful(self) -> bool:
        today = self.now().date()
        if (self._root / "run/systemd/timesync/synchronized").exists():
            return False
        if today.year not in YEARS:
            return True
        if self._confirmed and today >= self._confirmed:
            return False
        if self._is_before_earlier_work(today):
            return True
        return is_a_pi(self._root) and not self._has_battery_clock()

    def finding(self) -> Finding:
        shown = f"{long_date(self.now().date())}, {self.now():%H:%M}"
        if not self.is_doubtful():
            return Finding(_("Date"), _("ok"), shown)
        advice = _("The kiosk thinks it is {now}. Set the date before the game starts.", now=shown)
        return Finding(_("Date"), _("doubtful"), advice, Level.PROBLEM, "/upkeep/date")

    def set_day(self, day: date) -> None:
        """Sets the date to `day`. If the kiosk already has that date, this only confirms it."""
        _refuse_impossible(day)
        now = self.now()
        if day != now.date():
            # If the clock is doubtful, set the time to noon. A doubtful clock still shows the late
            # hour of the last shutdown, so it would soon pass midnight and change the date.
            hour = _NOON if self.is_doubtful() else now.time()
            self._set_clock(datetime.combine(day, hour))
        self._confirm(day)

    def set_moment(self, moment: datetime) -> None:
        """Sets the date and time to `moment`, which comes from a tablet's or laptop's clock."""
        _refuse_impossible(moment.date())
        if self._appliance or moment.date() != self.now().date():
            self._set_clock(moment)
        self._confirm(moment.date())

    def _set_clock(self, moment: datetime) -> None:
        if self._appliance is None:
            raise KioskError(_("Set the date in this computer's own settings."))
        self._appliance.set_time(moment.timestamp())

    def _confirm(self, day: date) -> None:
        self._confirmed = day
        if self._note:
            with suppress(OSError):
                self._note.write_text(day.isoformat())

    def _is_before_earlier_work(self, today: date) -> bool:
        game = self._last_game()
        if game and today.isoformat() < game.day:
            return True
        return today < self._last_written - _MARGIN

    def _has_battery_clock(self) -> bool:
        """Whether the computer has a hardware clock that agrees with the system clock.

        A Pi 5 has a hardware clock even without a battery. That clock then starts in 1970, so it
        does not agree.
        """
        seconds = read_sensor(self._root / "sys/class/rtc/rtc0/since_epoch")
        return seconds.isdecimal() and abs(int(seconds) - self._clock()) < _CLOCKS_AGREE_SECONDS


def _refuse_impossible(day: date) -> None:
    if day.year not in YEARS:
        raise KioskError(_("It cannot be the year {year}; check the date.", year=day.year))


def _last_written(data: DataFolder) -> date:
    """Returns the latest date that is known to have been reached.

    That is the modification date of the store or of this source file, whichever is later.
    """
    paths = [path for path in (data.store, Path(__file__)) if path.exists()]
    return date.fromtimestamp(max(path.stat().st_mtime for path in paths))
