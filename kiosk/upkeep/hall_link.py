"""Sends the hall the machine's state, date changes, and announcements for the wall."""

import threading
from collections.abc import Callable

from kiosk.engine.commands import CorrectDay
from kiosk.hall.machine import MachineState, Stick
from kiosk.hall.requests import Announce, Answer, Request
from kiosk.hall.writer import Hall
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, long_date
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.schedule import BackupSchedule
from kiosk.upkeep.date_check import DateCheck
from kiosk.upkeep.device_supervisor import DeviceSupervisor


class HallLink:
    """Sends reports to the hall.

    Its methods wait for the hall's writer thread, so calling them from that thread would deadlock.
    """

    def __init__(
        self,
        hall: Hall,
        date: DateCheck,
        schedule: BackupSchedule,
        devices: DeviceSupervisor,
        addresses: Callable[[], tuple[str, ...]],
        appliance: Appliance | None,
    ) -> None:
        self._hall, self._date, self._schedule = hall, date, schedule
        self._devices, self._addresses, self._appliance = devices, addresses, appliance
        # Send one report at a time, or an older state could reach the hall after a newer one.
        self._one_at_a_time = threading.Lock()

    def announce(self, text: str, seconds: float) -> None:
        self._hall.post(Request(Announce(text, seconds)))

    def report_state(self) -> None:
        with self._one_at_a_time:
            if (state := self._state()) != self._hall.snapshot.machine:
                self._hall.submit(Request(state))

    def report_new_date(self) -> str:
        """Tells the hall that the kiosk's date was set, and gives the game in play that date.

        Returns a sentence for the user that says what changed.
        """
        self.report_state()
        today, game = self._date.now().date(), self._hall.snapshot.in_play
        text = _("The date is {date}.", date=long_date(today))
        if game is None or game.day == today.isoformat():
            return text
        reply = self._hall.submit(Request(CorrectDay(today.isoformat())))
        if reply.answer is not Answer.DONE:
            raise KioskError(reply.text)
        return text + " " + _("The game in play now has that date too.")

    def _state(self) -> MachineState:
        backups, appliance = self._schedule.status(), self._appliance
        if backups.has_adopted_stick:
            stick = Stick.ADOPTED
        else:
            stick = Stick.UNKNOWN if backups.has_unknown_stick else Stick.NONE
        # Do not warn that a demo's games have no backup.
        is_a_demo = self._hall.snapshot.simulated and appliance is None
        of_networks = appliance.networks.warning() if appliance else ""
        return MachineState(
            addresses=self._addresses(),
            wifi=appliance.networks.running_hotspot() if appliance else "",
            is_installed=appliance is not None,
            stick=stick,
            date_is_doubtful=self._date.is_doubtful(),
            warning="" if is_a_demo else backups.warning() or of_networks,
            network_warning="" if is_a_demo else of_networks,
            sound_choices=self._devices.sound_choices(),
        )
