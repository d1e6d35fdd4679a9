"""An active buzzer, switched by one pin."""

from typing import TYPE_CHECKING

from kiosk.drivers.device import Health, State
from kiosk.signals import Signal

if TYPE_CHECKING:
    from gpiozero import Factory


class Buzzer:
    """Low from the start, since the kernel keeps a pin high when its process is killed."""

    def __init__(self, header: "Factory", pin: int) -> None:
        import gpiozero

        self._buzzer = gpiozero.Buzzer(pin, initial_value=False, pin_factory=header)
        self.health = Health(State.OK, f"GPIO {pin}")

    def sound(self, signal: Signal) -> None:
        """Returns at once. A signal has a fixed number of beeps, and replaces one that sounds."""
        beeps, seconds_on, seconds_off = signal.value
        self._buzzer.beep(seconds_on, seconds_off, n=beeps, background=True)

    def close(self) -> None:
        self._buzzer.off()
        self._buzzer.close()
