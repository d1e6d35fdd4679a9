"""The lamps in the buttons, each on when its pin is high."""

from collections.abc import Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING

from kiosk.drivers.device import Health, State
from kiosk.support.presses import Button

if TYPE_CHECKING:
    from gpiozero import Factory


class Lamps:
    """Switches the lamps in the buttons.

    Lamps(open_header(), {Button.NEXT: 12}).light(frozenset({Button.NEXT}))
    """

    def __init__(self, header: "Factory", pins: Mapping[Button, int]) -> None:
        import gpiozero

        with ExitStack() as opened:
            self._lamps = {
                button: opened.enter_context(gpiozero.LED(pin, pin_factory=header))
                for button, pin in pins.items()
            }
            self._opened = opened.pop_all()
        self.health = Health(State.OK, "GPIO " + ", ".join(map(str, pins.values())))

    def light(self, buttons: frozenset[Button]) -> None:
        for button, lamp in self._lamps.items():
            lamp.value = button in buttons

    def close(self) -> None:
        with self._opened:
            self.light(frozenset())
