"""The status of the backups, and its wording on the health page and on the wall."""

from dataclasses import dataclass, replace

from kiosk.support.i18n import _
from kiosk.upkeep.findings import Finding, Level


@dataclass(frozen=True)
class BackupStatus:
    # True if a finished game, or a correction to one, is not yet in any backup outside the kiosk's
    # own disk.
    lacks_copy: bool
    # The last error in backing up to the kiosk's own disk, or "" if there was none.
    failure: str = ""
    # The last error in copying a backup to a USB stick, or "" if there was none.
    stick_failure: str = ""
    # Whether this kiosk can use USB sticks. Only an installed kiosk can.
    takes_sticks: bool = False
    has_adopted_stick: bool = False
    has_unknown_stick: bool = False

    def finding(self) -> Finding:
        return replace(self._finding(), page="/upkeep/backups")

    def _finding(self) -> Finding:
        part = _("Backups")
        if self.failure:
            return Finding(part, _("failed"), self.failure, Level.PROBLEM)
        if self.stick_failure:
            detail = f"{_stick_refuses()} {self.stick_failure}"
            return Finding(part, _("failed"), detail, Level.PROBLEM)
        if self.has_adopted_stick:
            return Finding(part, _("ok"), _("After each turn, also on the USB stick."))
        if self.lacks_copy:
            return Finding(part, _("no copy"), self._lacking_copy(), Level.PROBLEM)
        detail = _("One is made after each turn, on the kiosk itself.")
        return Finding(part, _("on the kiosk"), f"{detail} {self._advice()}", Level.NOTE)

    def warning(self) -> str:
        """Returns a short warning for the wall.

        The warning leaves out the cause, because the cause may contain a file name.
        """
        if self.failure:
            return _("The kiosk cannot make a good backup. The console tells why.")
        if self.stick_failure:
            return _stick_refuses()
        if self.lacks_copy and not self.has_adopted_stick:
            return self._lacking_copy()
        return ""

    def _lacking_copy(self) -> str:
        return _("The last result has no backup outside the kiosk.") + " " + self._advice()

    def _advice(self) -> str:
        if self.has_unknown_stick:
            return _("Choose this USB stick for backups, in the menu or the console.")
        if self.takes_sticks:
            return _("Put in the club's USB stick.")
        return _("Download a backup in the console, and keep it somewhere else.")


def _stick_refuses() -> str:
    return _("The USB stick refuses the backup; try another.")
