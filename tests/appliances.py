"""An installed kiosk's computer: folders for its sticks and for systemd, and a clock of its own."""

import time
from datetime import datetime

from kiosk.engine import commands
from kiosk.hall.requests import Answer, Request, StartGame
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.networks import Link, Networks
from tests.running import simulated_kiosk


class Computer:
    def __init__(self, folder):
        self._ahead = 0
        folders = [folder / name for name in ("media", "run", "by-uuid")]
        for each in folders:
            each.mkdir(parents=True)
        networks = Networks("club-jury", find=lambda: [Link("10.42.0.1", True, "club-jury", True)])
        self.appliance = Appliance(*folders[:2], self._set_time, networks, folders[2])

    def clock(self):
        return time.time() + self._ahead

    def now(self):
        return datetime.fromtimestamp(self.clock())

    def jump(self, days):
        self._ahead += days * 86_400

    def plug_in(self, name="sda1", serial_number=None):
        stick = self.appliance.mounts / name
        stick.mkdir()
        if serial_number:
            (self.appliance.by_serial_number / serial_number).symlink_to(f"../../{name}")
        return stick

    def kiosk(self, data):
        return simulated_kiosk(data, appliance=self.appliance, clock=self.clock)

    def _set_time(self, seconds):
        self._ahead = seconds - time.time()


def do(kiosk, *wishes):
    for wish in wishes:
        reply = kiosk.hall.submit(Request(wish))
        assert reply.answer is Answer.DONE, reply.text


def finish_a_game(kiosk):
    do(kiosk, StartGame(), commands.EndGame(), commands.FinishGame())
