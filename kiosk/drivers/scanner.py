"""Barcode scanners in serial (USB COM) mode."""

import errno
import re
import termios
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from kiosk.drivers.device import AUTO, FIRST_TRY_SECONDS, Health, MissingError, Reconnecting, State
from kiosk.support.i18n import _, ngettext

LONGEST_SCAN = 64
# A stuck scanner may send one code again and again. Only this many repeats are passed on. That is
# enough for any real use, such as erasing a whole line one character at a time.
MOST_REPEATS = 24
# The factory setting of nearly every scanner.
USUAL_BAUD = 9600

# This folder has a link to each serial device, named after the USB socket that it is plugged into.
# /dev/serial/by-id would not do, because two scanners of one make often share an id.
_SOCKETS = Path("/dev/serial/by-path")
_POLL_SECONDS = 0.5
_LARGEST_READ = 128
# The scanner is reported as faulty after this many reads of `_LARGEST_READ` bytes without a pause.
_FLOOD_READS = 30
_IDLE_GAP_SECONDS = 0.1
# Scanners end a scan with CR, LF, both, Tab or ETX, and some begin it with STX.
_CONTROL = re.compile(rb"[\x00-\x1f]")


class Framer:
    """Splits serial bytes into scans.

    pyserial's readline() is not used, because it would merge scans that end in CR.

    A repeated scan normally counts: the jury enters 44 by scanning 4 twice. A stuck scanner repeats
    a code without any pause. In that case only the first `MOST_REPEATS` scans count.
    """

    def __init__(self) -> None:
        self._pending = b""
        self._last_scan = b""
        self._repeats = 0

    def feed(self, received: bytes) -> list[str]:
        """Returns the scans that `received` completes.

        Scans that are too long are dropped. An empty `received` means that the scanner paused. A
        pause also ends a scan.
        """
        *frames, rest = _CONTROL.split(self._pending + (received or b"\n"))
        self._pending = rest[: LONGEST_SCAN + 1]
        scans = []
        for frame in frames:
            scan = frame.strip()
            if not scan or len(frame) > LONGEST_SCAN:
                continue
            self._repeats = self._repeats + 1 if scan == self._last_scan else 1
            self._last_scan = scan
            if self._repeats <= MOST_REPEATS:
                scans.append(scan.decode("utf-8", "replace"))
        if not received:
            self._repeats = 0
        return scans


class Scanner(Reconnecting):
    """Reads one serial scanner in a background thread, which calls `on_scan` with each code.

    scanner = Scanner(Path("/dev/ttyACM0"), print)
    """

    def __init__(self, port: Path, on_scan: Callable[[str], None], baud: int = USUAL_BAUD) -> None:
        self._port, self._on_scan, self._baud = port, on_scan, baud
        super().__init__()

    def _serve(self) -> None:
        import serial

        if not self._port.exists():
            raise _not_found()
        try:
            with serial.Serial(
                str(self._port), self._baud, timeout=_IDLE_GAP_SECONDS, exclusive=True
            ) as port:
                self._listen(lambda: port.read(min(port.in_waiting, _LARGEST_READ) or 1))
        # OSError covers pyserial's SerialException, but termios.error must be caught separately.
        except (OSError, termios.error) as error:
            if error.args[:1] == (errno.EACCES,):
                raise MissingError(
                    _("No access to the scanner; add this user to the group dialout.")
                ) from error
            raise MissingError(_("The scanner does not answer; plug it in again.")) from error

    def _listen(self, read: Callable[[], bytes]) -> None:
        """Reads scans and passes them to `on_scan`.

        If bytes arrive without a pause, they are read more slowly, but not dropped. A cordless
        scanner may be sending the scans that it has stored.
        """
        framer, full_reads = Framer(), 0
        self._report(State.OK, str(self._port))
        while not self._closing.is_set():
            received = read()
            for scan in framer.feed(received):
                self._on_scan(scan)
            if len(received) == _LARGEST_READ:
                full_reads += 1
                self._closing.wait(_IDLE_GAP_SECONDS)
            elif not received and full_reads:
                full_reads = 0
                self._report(State.OK, str(self._port))
            if full_reads == _FLOOD_READS:
                self._report(
                    State.MISSING, _("The scanner sends without a stop; plug it in again.")
                )


class Scanners(Reconnecting):
    """Serves several scanners, one per juror. `on_scan` also gets the scanner's number, as text.

    scanners = Scanners("auto", print)
    """

    def __init__(
        self,
        setting: str,
        on_scan: Callable[[str, str], None],
        sockets: Path = _SOCKETS,
        baud: int = USUAL_BAUD,
    ) -> None:
        self._setting, self._on_scan, self._sockets = setting, on_scan, sockets
        self._baud = baud
        super().__init__()

    def _serve(self) -> None:
        serving: dict[Path, tuple[int, Scanner]] = {}
        try:
            while not self._closing.is_set():
                self._open_and_close(self._ports(), serving)
                self._report_health([scanner for _number, scanner in serving.values()])
                self._closing.wait(_POLL_SECONDS)
        finally:
            self._open_and_close([], serving)

    def _ports(self) -> list[Path]:
        if self._setting != AUTO:
            return [Path(port.strip()) for port in self._setting.split(",") if port.strip()]
        # udev may give one port two names, so resolve the links and remove duplicates.
        devices = dict.fromkeys(link.resolve() for link in sorted(self._sockets.glob("*")))
        return [device for device in devices if device.is_char_device()]

    def _open_and_close(self, ports: list[Path], serving: dict[Path, tuple[int, Scanner]]) -> None:
        for port in serving.keys() - ports:
            serving.pop(port)[1].close()
        for port in ports:
            if port not in serving:
                # Use the lowest free number, so a scanner that is plugged in again gets its old one
                # back.
                taken = {number for number, _scanner in serving.values()}
                number = next(each for each in count(1) if each not in taken)
                on_scan = partial(self._pass_on, str(number))
                serving[port] = number, Scanner(port, on_scan, self._baud)

    def _pass_on(self, source: str, scan: str) -> None:
        self._on_scan(scan, source)

    def _report_health(self, scanners: list[Scanner]) -> None:
        for scanner in scanners:
            scanner.tried.wait(FIRST_TRY_SECONDS)
        healths = [each.health for each in scanners] or [Health(State.MISSING, str(_not_found()))]
        if faults := [health for health in healths if health.state is not State.OK]:
            self._report(State.MISSING, faults[0].detail)
        else:
            self._report(State.OK, ngettext("{count} scanner", "{count} scanners", len(healths)))


def _not_found() -> MissingError:
    return MissingError(_("No serial scanner found; plug it in, or type the numbers."))
