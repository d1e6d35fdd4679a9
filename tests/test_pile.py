"""Scans made from the printed PDF, through the real driver."""

from random import Random

import numpy as np

from benchmarks.sheet_feeder import scanned, simulated_feeder
from kiosk.drivers.sheet_scanner import SheetScanner
from kiosk.engine import commands
from kiosk.engine.notation import parse_move
from kiosk.hall.requests import Request
from kiosk.support.presses import Button, Keys, Press
from tests.console.test_camera import collect
from tests.running import simulated_kiosk
from tests.support import eventually
from tests.writing import grey, written


def test_a_pile_any_way_up_with_a_jam_and_a_double_feed(data, tmp_path, words_file):
    with (
        simulated_feeder(tmp_path / "feeder") as tray,
        simulated_kiosk(data, sheet_scanner="auto", words=str(words_file)) as kiosk,
    ):
        hall, chance, replies = kiosk.hall, Random(3), []
        laying = commands.LayWord(collect(kiosk), parse_move("TAFEL H8 V"))
        for player in range(1, 7):
            hall.submit(Request(commands.EnterPlayer(player)))

        def lay_in(player, turn=1):
            sides = scanned(grey(written(player, turn, "TAFEL H8 V 28")), chance, player % 4)
            tray.add(sorted(sides, key=np.mean, reverse=player % 2 == 0))

        def feed(*inputs):
            replies.extend(hall.submit(Request(each)).text for each in inputs)
            eventually(lambda: not kiosk.devices.find(SheetScanner).is_scanning, 60)
            return hall.wall().notice

        lay_in(1)
        lay_in(2)
        lay_in(6, turn=2)
        tray.add(scanned(np.full((840, 1188), 255, np.uint8), chance))
        tray.jam()
        # Player 5's slip sticks to another, and player 2's goes in again.
        for player in (2, 3, 4):
            lay_in(player)
        assert feed(Press(Button.PAUSE), laying) == (
            "4 sheets scanned. The paper jammed, or two slips went in together. Lay the rest in"
            " again. No slip was found on sheet 4. Turn 2 is not open, so the slip of no. 6 was"
            " not taken. Turn 1 lacks no. 3, 4, 5, 6."
        )
        assert replies[-1] == "Wait until the whole pile has been scanned."
        assert feed(Keys("00\n")) == "3 sheets scanned. Turn 1 lacks no. 5, 6."
        assert [(each.player, each.reading.text) for each in hall.snapshot.waiting_slips] == [
            (player, "TAFEL H8 V 28") for player in (1, 2, 3, 4)
        ]
        assert feed(Keys("00\n")) == "There is no paper in the sheet scanner."
