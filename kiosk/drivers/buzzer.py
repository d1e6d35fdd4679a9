"""An active buzzer, switched by one pin."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kiosk.drivers.device import Health, State
from kiosk.support.signals import Signal

if TYPE_CHECKING:
    from gpiozero import Factory

_REST_SECONDS = 0.2


class Buzzer:
    """Drives the buzzer.

    It sets the pin low when it opens, because a killed process may have left the buzzer on.
    """

    def __init__(self, header: "Factory", pin: int, now: Callable[[], float]) -> None:
        import gpiozero

        self._buzzer = gpiozero.Buzzer(pin, initial_value=False, pin_factory=header)
        self._now = now
        self._last: Signal | None = None
        self._rested_at = 0.0
        self.health = Health(State.OK, f"GPIO {pin}")

    def sound(self, signal: Signal) -> None:
        """Starts the signal's beeps, and returns at once.

        If another signal is sounding, it is cut off. If this same signal is sounding, nothing
        happens, so that repeated calls cannot keep the buzzer on.
        """
        beeps, seconds_on, seconds_off = signal.value
        if signal is self._last and self._now() < self._rested_at:
            return
        self._last = signal
        self._rested_at = self._now() + signal.value.seconds + _REST_SECONDS
        # Switch the buzzer on now, since gpiozero's beeping thread may start late on a busy
        # machine.
        self._buzzer.on()
        self._buzzer.beep(seconds_on, seconds_off, n=beeps, background=True)

    def close(self) -> None:
        with self._buzzer:
            self._buzzer.off()
