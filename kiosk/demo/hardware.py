"""Simulated hardware, replaced at the lowest layer so that the real drivers still run."""

import os
import time
import tty

from gpiozero.pins.mock import MockFactory

from kiosk.settings.devices import PinSettings
from kiosk.support.presses import Button


class SkippingTime:
    """Monotonic time that can be told to jump ahead."""

    def __init__(self) -> None:
        self._skipped = 0.0

    def now(self) -> float:
        return time.monotonic() + self._skipped

    def skip(self, seconds: float) -> None:
        self._skipped += seconds


class SimulatedHardware:
    """Mock pins for buttons and buzzer, and a pseudo-terminal as the scanner."""

    def __init__(self, pins: PinSettings) -> None:
        self.header = MockFactory()
        self._pins = pins
        self._scanner, self._port = os.openpty()
        tty.setraw(self._port)
        self.scanner_port = os.ttyname(self._port)

    def push(self, button: Button) -> None:
        self.header.pin(getattr(self._pins, button)).drive_low()

    def release(self, button: Button) -> None:
        self.header.pin(getattr(self._pins, button)).drive_high()

    def scan(self, text: str) -> None:
        os.write(self._scanner, f"{text}\r".encode())

    def close(self) -> None:
        os.close(self._scanner)
        os.close(self._port)
        self.header.close()
