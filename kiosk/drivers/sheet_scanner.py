"""A document scanner with a feeder, which takes a pile of slips at once."""

import shutil
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.drivers.device import AUTO, MissingError, Reconnecting, State
from kiosk.drivers.devices import Devices
from kiosk.drivers.sane import Feeder, Sane, local_sane
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# The picture files of one sheet's sides. They are deleted when the next sheet is requested.
Sheet = tuple[Path, ...]
# A callback that consumes the sheets as they are scanned. The iterator raises KioskError if
# scanning fails.
TakePile = Callable[[Iterator[Sheet]], None]

_USB_DEVICES = Path("/dev/bus/usb")
_POLL_SECONDS = 0.2
_SEARCH_ANYWAY_SECONDS = 120


class SheetScanner(Reconnecting):
    """A document scanner, chosen by its SANE name or "auto".

    It calls `take_pile` on its own thread.

    scanner = SheetScanner("auto", lambda sheets: print(*sheets))
    scanner.start()
    """

    retry_seconds = 5.0

    def __init__(self, source: str, take_pile: TakePile) -> None:
        self._device = None if source == AUTO else source
        self._take_pile = take_pile
        self._scanning = threading.Event()
        super().__init__()

    @property
    def is_ready(self) -> bool:
        return self.health.state is State.OK

    @property
    def is_scanning(self) -> bool:
        return self._scanning.is_set()

    def start(self) -> None:
        """Starts scanning a pile and returns at once.

        Does nothing if a pile is being scanned already.
        """
        if not self.is_ready:
            raise KioskError(self.health.detail)
        self._scanning.set()

    def _serve(self) -> None:
        if shutil.which("scanimage") is None:
            raise MissingError(_("Install sane-utils to use a sheet scanner."))
        with local_sane(self._device) as sane:
            try:
                while not self._closing.is_set():
                    self._serve_until_replugged(sane)
            finally:
                self._scanning.clear()

    def _serve_until_replugged(self, sane: Sane) -> None:
        plugged_in = _usb_devices()
        feeder = sane.find(self._device)
        if feeder is None:
            self._report(State.MISSING, _("No sheet scanner found; the evening works without one."))
            self._wait_until_replugged(plugged_in)
            return
        one_side = " " + _("It scans one side, so lay all slips the same side up.")
        self._report(State.OK, feeder.label + ("." + one_side if feeder.sides == 1 else ""))
        while not self._closing.is_set() and _usb_devices() == plugged_in:
            if self._scanning.wait(_POLL_SECONDS):
                with closing(self._sheets(sane, feeder)) as sheets:
                    self._take_pile(sheets)
                self._scanning.clear()

    def _wait_until_replugged(self, plugged_in: set[Path]) -> None:
        """Waits until a USB device is plugged in or out, or `_SEARCH_ANYWAY_SECONDS` have passed.

        The caller then searches for a scanner again. Each search runs `scanimage`, which is too
        much work to repeat every few seconds at a club that has no sheet scanner.
        """
        give_up_at = time.monotonic() + _SEARCH_ANYWAY_SECONDS
        while _usb_devices() == plugged_in and time.monotonic() < give_up_at:
            if self._closing.wait(_POLL_SECONDS):
                return
        # A scanner that was just plugged in needs a moment before it answers.
        self._closing.wait(self.retry_seconds)

    def _sheets(self, sane: Sane, feeder: Feeder) -> Generator[Sheet, None, None]:
        with TemporaryDirectory(prefix="pile-") as folder:
            sides: list[Path] = []
            problem = None
            try:
                for picture in sane.scan(feeder, Path(folder), self._closing):
                    sides.append(picture)
                    if len(sides) == feeder.sides:
                        yield tuple(sides)
                        while sides:
                            sides.pop().unlink()
            except KioskError as error:
                problem = error
            if sides:
                # The sheet jammed after only one side was scanned. Yield that side.
                yield tuple(sides)
            if problem:
                raise problem


def has_sheet_scanner(devices: Devices) -> bool:
    scanner = devices.find(SheetScanner)
    return scanner is not None and scanner.is_ready


def is_scanning(devices: Devices) -> bool:
    scanner = devices.find(SheetScanner)
    return scanner is not None and scanner.is_scanning


def start_scanning(devices: Devices) -> None:
    scanner = devices.find(SheetScanner)
    if scanner is None:
        raise KioskError(_("No sheet scanner found; the evening works without one."))
    scanner.start()


def _usb_devices() -> set[Path]:
    """Returns the USB device files.

    A device gets a new one each time it is plugged in or turned on.
    """
    return set(_USB_DEVICES.glob("*/*"))
