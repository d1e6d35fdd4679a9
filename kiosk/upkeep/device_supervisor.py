"""Looking after the devices while the kiosk runs: their input, the lamps, and lost ones."""

from kiosk.drivers.devices import Devices
from kiosk.drivers.lamps import Lamps
from kiosk.hall.requests import Input, Request
from kiosk.hall.writer import Hall
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.support.signals import Signal


class DeviceSupervisor:
    def __init__(self, hall: Hall, devices: Devices) -> None:
        self._hall, self._devices = hall, devices

    def hear(self, given: Input) -> None:
        """Pass a press or a scan on to the hall.

        This waits for the hall's reply, so that a faulty device cannot fill the hall's queue.
        """
        self._hall.submit(Request(given))

    def try_signal(self, signal: Signal) -> None:
        if self._hall.snapshot.is_in_a_turn:
            raise KioskError(_("Not during a turn; lay the word or withdraw the rack first."))
        self._devices.sound(signal)

    def reopen_missing(self) -> None:
        # Not while the clock runs: opening a sound card holds the GIL, and would delay a signal.
        if not self._hall.snapshot.clock.is_running:
            self._devices.heal()

    def light_lamps(self) -> None:
        if self._devices.find(Lamps) is None:
            return
        if test := self._hall.snapshot.controls.self_test:
            # Each lamp goes out once its button has been pressed.
            self._devices.light(frozenset(Button) - test.buttons)
        else:
            self._devices.light(self._hall.useful_buttons())
