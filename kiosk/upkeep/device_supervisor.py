"""Looking after the devices while the kiosk runs: their input, the lamps and the self-test."""

from collections.abc import Callable

from kiosk.drivers.devices import Devices
from kiosk.drivers.lamps import Lamps
from kiosk.hall.requests import Announce, Command, Request
from kiosk.hall.writer import Hall
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.support.signals import Signal
from kiosk.upkeep.self_test import SelfTest
from kiosk.upkeep.turn_guard import is_in_a_turn, refuse_in_a_turn, refuse_while_the_clock_runs


class DeviceSupervisor:
    def __init__(self, hall: Hall, devices: Devices, now: Callable[[], float]) -> None:
        self.self_test = SelfTest(lambda: is_in_a_turn(hall.game), now)
        self._hall, self._devices = hall, devices

    def hear(self, command: Command) -> None:
        """Pass a press or a scan on to the hall.

        This waits for the hall's reply, so that a faulty device cannot fill the hall's queue.
        """
        if self.self_test.takes(command):
            notice = Announce(_("Self-test: buttons and scans do not count now."))
            self._hall.post(Request(notice))
        else:
            self._hall.submit(Request(command))

    def start_self_test(self) -> None:
        refuse_in_a_turn(self._hall.game)
        self.self_test.start()

    def try_signal(self, signal: Signal) -> None:
        refuse_while_the_clock_runs(self._hall.snapshot)
        self._devices.sound(signal)

    def reopen_missing(self) -> None:
        # Not while the clock runs: opening a sound card holds the GIL, and would delay a signal.
        if not self._hall.snapshot.clock.is_running:
            self._devices.heal()

    def light_lamps(self) -> None:
        if self._devices.find(Lamps) is None:
            return
        if self.self_test.is_on:
            self._devices.light(frozenset(Button) - self.self_test.heard.buttons)
        else:
            self._devices.light(self._hall.useful_buttons())
