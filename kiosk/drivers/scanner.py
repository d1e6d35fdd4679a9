"""A barcode scanner in serial (USB COM) mode."""

import errno
import re
import termios
from collections.abc import Callable
from pathlib import Path

from kiosk.drivers.device import MissingError, Reconnecting, State, find_device
from kiosk.i18n import _

LONGEST_SCAN = 64

_PORTS = Path("/dev/serial/by-id")
_IDLE_GAP_SECONDS = 0.1
# Scanners end a scan with CR, LF, both, Tab or ETX, and some begin it with STX.
_CONTROL = re.compile(rb"[\x00-\x1f]")


class Framer:
    """Cuts bytes into scans. pyserial's readline() would merge those that end in CR."""

    def __init__(self) -> None:
        self._pending = b""

    def feed(self, received: bytes) -> list[str]:
        """No bytes means an idle gap, which ends a scan too. Overlong scans are dropped."""
        *frames, rest = _CONTROL.split(self._pending + (received or b"\n"))
        self._pending = rest[: LONGEST_SCAN + 1]
        scans = (frame.strip() for frame in frames if len(frame) <= LONGEST_SCAN)
        return [scan.decode("utf-8", "replace") for scan in scans if scan]


class Scanner(Reconnecting):
    """Calls `on_scan` with each code, from a thread of its own.

    scanner = Scanner("auto", print)
    """

    def __init__(self, port: str, on_scan: Callable[[str], None]) -> None:
        self._port, self._on_scan = port, on_scan
        super().__init__()

    def _serve(self) -> None:
        import serial

        path = find_device(self._port, _PORTS, "*")
        if path is None:
            raise MissingError(_("No serial scanner found; plug it in, or type the numbers."))
        framer = Framer()
        try:
            with serial.Serial(str(path), timeout=_IDLE_GAP_SECONDS, exclusive=True) as port:
                self._report(State.OK, str(path))
                while not self._closing.is_set():
                    for scan in framer.feed(port.read(port.in_waiting or 1)):
                        self._on_scan(scan)
        # SerialException is an OSError; termios.error is not.
        except (OSError, termios.error) as error:
            if error.args[:1] == (errno.EACCES,):
                raise MissingError(
                    _("No access to the scanner; add this user to the group dialout.")
                ) from error
            raise MissingError(_("The scanner does not answer; plug it in again.")) from error
