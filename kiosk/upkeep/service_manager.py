"""Telling systemd that the kiosk is ready, and still alive. See sd_notify(3)."""

import math
import os
import socket
import time
from contextlib import suppress

_BEAT_SECONDS = 0.9


class ServiceManager:
    """Notifies systemd. It never blocks or raises.

    If systemd did not start the kiosk, it does nothing.
    """

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._beaten_at = -math.inf

    def ready(self, status: str) -> None:
        self._send("READY=1\nSTATUS=" + " ".join(status.split()))

    def beat(self) -> None:
        if time.monotonic() - self._beaten_at >= _BEAT_SECONDS:
            self._beaten_at = time.monotonic()
            self._send("WATCHDOG=1")

    def busy(self, seconds: int) -> None:
        """Extends systemd's time-out by `seconds`.

        Normally the hall's writer keeps telling systemd that the kiosk is alive. Call this during
        slow work while the writer is not running, or systemd would restart the kiosk.
        """
        self._send(f"EXTEND_TIMEOUT_USEC={seconds * 1_000_000}")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.sendto(message.encode(errors="replace"), socket.MSG_DONTWAIT, self._address)
