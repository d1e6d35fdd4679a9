"""Whole evenings with only the box, through the real button and serial drivers."""

import csv
import json
import os
import signal
from contextlib import closing
from urllib.request import urlopen

import pytest

from benchmarks.box_keys import play
from benchmarks.evenings import is_as_expected
from kiosk.demo.box_user import BoxUser
from kiosk.demo.hardware import SimulatedHardware
from kiosk.engine import commands, events
from kiosk.engine.rulesets import DUPLICATE
from kiosk.hall.requests import Scanned
from kiosk.hall.writer import Hall
from kiosk.settings.devices import PinSettings
from kiosk.slips.card import CardCommand, card_code
from kiosk.slips.code import SlipCode
from kiosk.support.presses import Press
from kiosk.words.library import Library
from tests.running import kiosk_process, simulated_kiosk
from tests.support import eventually, open_log, outside


def test_the_demo_needs_no_console_and_its_export_gives_its_result(cli, tmp_path, monkeypatch):
    asked, post = [], Hall.post
    monkeypatch.setattr(Hall, "post", lambda hall, each: asked.append(each) or post(hall, each))
    assert cli("demo", "--box-only", "--fast", "--seed", 2, "--out", tmp_path)[:2] == (0, "")
    assert not any(each.step or isinstance(each.command, commands.Command) for each in asked)
    assert {Press, Scanned} <= {type(each.command) for each in asked}
    result = (tmp_path / "result.json").read_text()
    checked = cli("check", tmp_path / "game.tsv", "--slips", tmp_path / "slips.csv", "--json")
    assert checked == (0, result, "")
    assert len(json.loads(result)["players"]) == 25
    slips = list(csv.DictReader((tmp_path / "slips.csv").read_text().splitlines()))
    assert sum(bool(slip["paper_points"]) for slip in slips) > 0.9 * len(slips)
    assert all((tmp_path / f"wall-box-{scene}.png").exists() for scene in ("pending", "pile"))


@pytest.mark.parametrize("name", ["club-a", "club-b"])
def test_an_outside_evening_entered_as_points_gives_its_result(data, name):
    evening = outside(f"evenings/{name}")
    with simulated_kiosk(data, words=str(outside("words/test-list.txt"))) as kiosk:
        play(evening, BoxUser(kiosk.hall, kiosk.hardware, kiosk.time), space=" ")
        assert is_as_expected(kiosk.hall.game, evening)


def test_a_kill_in_mid_entry_loses_no_slip_that_got_its_tick(data, words_file):
    word_list = Library(data).open(str(words_file))
    opening = [events.GameStarted(DUPLICATE, word_list.pin), events.RackDrawn(1, "TAFELSK")]
    with open_log(data.store) as log:
        log.start("start", [*opening, events.ClockStarted(1), events.TimeEnded(1)])
    with closing(SimulatedHardware(PinSettings())) as hardware:
        data.settings.write_text(
            f'devices = {{speaker = false, camera = "off", scanner = "{hardware.scanner_port}"}}'
        )

        def box():
            with urlopen(f"{kiosk.url}api/wall") as response:
                return json.load(response)["box"]

        def enter(player, *codes):
            for code in (str(SlipCode(player, 1)), *map(card_code, codes)):
                hardware.scan(code)

        with kiosk_process("--wall", "none", "--words", words_file) as kiosk:
            enter(1, *"28", CardCommand.ENTER)
            enter(2, *"12", CardCommand.ENTER)
            eventually(lambda: box()["mark"] == "accepted" and "Player 2" in box()["text"])
            enter(3, "2")
            eventually(lambda: box()["dots"] == 1)
            os.kill(kiosk.pid, signal.SIGKILL)
        with kiosk_process("--wall", "none", "--words", words_file) as kiosk:
            assert (box()["count"]["entered"], box()["pending"], box()["dots"]) == (2, None, 0)
    with open_log(data.store) as log:
        verdicts = log.latest().game.turns[0].verdicts
    assert {player: each.points for player, each in verdicts.items()} == {1: 28, 2: 12}
