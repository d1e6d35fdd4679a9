"""Everything around the game that keeps a running kiosk fit, and what the console may ask of it."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kiosk.drivers.devices import Devices
from kiosk.drivers.lamps import Lamps
from kiosk.engine.game import IN_A_TURN
from kiosk.hall.requests import Announce, Command, Reachable, Request
from kiosk.hall.writer import Hall
from kiosk.settings.saving import LiveSettings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.support.signals import Signal
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups import Backups
from kiosk.upkeep.chores import every
from kiosk.upkeep.findings import Finding, Level, device_findings
from kiosk.upkeep.keeper import Keeper
from kiosk.upkeep.machine import Machine
from kiosk.upkeep.restoring import stage
from kiosk.upkeep.self_test import SelfTest

HEAL_SECONDS = 10.0

# Seconds since 1970: the years 2025 to 2100.
_SANE_TIMES = (1.7356e9, 4.1e9)


class Caretaker:
    def __init__(
        self,
        data: DataFolder,
        hall: Hall,
        devices: Devices,
        settings: LiveSettings,
        addresses: Callable[[], tuple[str, ...]],
        appliance: Appliance | None,
        now: Callable[[], float],
    ) -> None:
        self.appliance = appliance
        self.backups = Backups(data, appliance.sticks if appliance else list)
        self.keeper = Keeper(data, self.backups, lambda: hall.snapshot, now)
        self.self_test = SelfTest(self._in_a_turn, now)
        # Whoever opened the kiosk closes it when this is set, and opens it again.
        self.restart_wanted = threading.Event()
        # Lets a page tell that this has happened.
        self.life = secrets.token_hex(4)
        self._data, self._hall, self._devices, self._settings = data, hall, devices, settings
        self._addresses, self._machine = addresses, Machine(data)
        self._machine_findings: list[Finding] = []
        self._reachable = Reachable((), "")

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """However it ends, a backup that is due is still made."""
        self._look_around()
        with ExitStack() as chores:
            chores.callback(self.keeper.look)
            chores.enter_context(every(1, self.keeper.look))
            chores.enter_context(every(1.5, self._look_around))
            chores.enter_context(every(HEAL_SECONDS, self._heal))
            chores.enter_context(every(0.1, self._light_lamps))
            yield

    def findings(self) -> list[Finding]:
        found = [*device_findings(self._devices, self._machine.is_pi), *self._machine_findings]
        if problem := self._settings.problem:
            found.append(Finding(_("Settings"), _("unusable"), problem, Level.PROBLEM))
        return [*found, self.keeper.finding()]

    def hear(self, command: Command) -> None:
        """From a device. It waits for the hall, so that a flood cannot fill the queue."""
        if not self.self_test.takes(command):
            self._hall.submit(Request(command))
        else:
            self._announce(_("Self-test: buttons and scans do not count now."))

    def start_self_test(self) -> None:
        self._refuse_in_a_turn()
        self.self_test.start()

    def try_signal(self, signal: Signal) -> None:
        self._refuse_in_a_turn()
        self._devices.sound(signal)

    def restore(self, backup: Path) -> None:
        if self._hall.snapshot.clock.is_running:
            raise KioskError(_("The clock is running; pause it first."))
        stage(self._data, backup)
        self.restart_wanted.set()

    def switch_off(self) -> None:
        """The writer calls this too, so it never waits for the hall."""
        if self.appliance is None:
            raise KioskError(_("Only an installed kiosk can shut its computer down."))
        self._refuse_in_a_turn()
        self.keeper.hurry()
        self.appliance.switch_off()
        self._announce(_("Shutting down. Wait until the screen is dark before you pull the plug."))

    def set_time(self, seconds: float) -> None:
        if self.appliance is None:
            raise KioskError(_("Set the date in this computer's own settings."))
        if not _SANE_TIMES[0] < seconds < _SANE_TIMES[1]:
            raise KioskError(_("The date of this tablet or laptop is wrong too."))
        self.appliance.set_time(seconds)
        self._machine.date_is_confirmed = True
        self._machine_findings = self._machine.findings()

    def _in_a_turn(self) -> bool:
        game = self._hall.game
        return game is not None and game.phase in IN_A_TURN

    def _refuse_in_a_turn(self) -> None:
        if self._in_a_turn():
            raise KioskError(_("Not during a turn; lay the word or withdraw the rack first."))

    def _announce(self, text: str) -> None:
        self._hall.post(Request(Announce(text)))

    def _look_around(self) -> None:
        self._machine_findings = self._machine.findings()
        self._devices.healths()
        self._settings.reread()
        reachable = Reachable(self._addresses(), self.appliance.wifi if self.appliance else "")
        if reachable != self._reachable:
            self._reachable = reachable
            self._hall.post(Request(reachable))

    def _heal(self) -> None:
        # Opening a sound card holds the GIL, and a signal may be due.
        if not self._hall.snapshot.clock.is_running:
            self._devices.heal()

    def _light_lamps(self) -> None:
        if self._devices.find(Lamps) is None:
            return
        if self.self_test.is_on:
            self._devices.light(frozenset(Button) - self.self_test.heard.buttons)
        else:
            self._devices.light(self._hall.useful_buttons())
