"""A whole kiosk on simulated hardware, with folders for its sticks and for systemd."""

from contextlib import suppress
from datetime import datetime
from unittest.mock import Mock

import pytest

from kiosk.drivers.devices import Kind
from kiosk.engine import commands
from kiosk.hall.requests import Answer, DrawAtRandom, Request, StartGame
from kiosk.store.database import StoreError
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.presses import Button
from kiosk.support.signals import Signal
from kiosk.upkeep import self_test
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups import schedule
from tests.running import Client, simulated_kiosk
from tests.support import eventually


@pytest.fixture
def appliance(tmp_path):
    (tmp_path / "media").mkdir()
    return Appliance(tmp_path / "media", tmp_path, Mock(), wifi="club-jury")


@pytest.fixture
def kiosk(data, appliance, words_file):
    with simulated_kiosk(data, appliance=appliance, words=str(words_file)) as running:
        yield running


def do(kiosk, *wishes):
    for wish in wishes:
        assert kiosk.hall.submit(Request(wish)).answer is Answer.DONE


def tap(kiosk, button):
    kiosk.time.skip(2)
    kiosk.hardware.push(button)
    kiosk.hardware.release(button)


def findings(kiosk):
    return {finding.part: finding for finding in kiosk.upkeep.health.findings()}


def test_each_turn_is_backed_up_and_a_stick_that_comes_later_gets_it(kiosk, appliance):
    backups, look = kiosk.upkeep.backups, kiosk.upkeep.schedule.run_if_due
    do(kiosk, StartGame(), DrawAtRandom())
    look()
    do(kiosk, commands.StartClock(1), commands.EndTime(1))
    look()
    assert len(backups.all()) == 1
    do(kiosk, commands.CancelTurn(1))
    eventually(lambda: len(backups.all()) == 2)
    (appliance.mounts / "sda1").mkdir()
    look()
    (on_stick,) = (backup for backup in backups.all() if backup.on_stick)
    assert (on_stick.number, on_stick.label.turn) == (2, 1)
    assert "also on the USB stick" in findings(kiosk)["Backups"].detail
    (appliance.mounts / "sdb1").mkdir()
    (appliance.mounts / "sdb1" / "scrabble-backups").touch()
    look()
    assert findings(kiosk)["Backups"].is_problem


def test_what_changes_between_games_is_backed_up_once(kiosk, data):
    def count_after_a_while():
        kiosk.time.skip(schedule.OTHER_CHANGES_SECONDS)
        kiosk.upkeep.schedule.run_if_due()
        return len(kiosk.upkeep.backups.all())

    assert [count_after_a_while(), count_after_a_while()] == [1, 1]
    data.settings.write_text("[club]\nname = 'Ons'")
    assert count_after_a_while() == 2


def test_a_backup_that_fails_is_shown_and_tried_again(kiosk, data):
    data.backups.touch()
    do(kiosk, StartGame())
    kiosk.upkeep.schedule.run_if_due()
    assert findings(kiosk)["Backups"].is_problem
    data.backups.unlink()
    kiosk.time.skip(schedule.RETRY_SECONDS)
    kiosk.upkeep.schedule.run_if_due()
    assert not findings(kiosk)["Backups"].is_problem


def test_a_full_disk_acknowledges_nothing_and_the_wall_says_so(kiosk, monkeypatch):
    do(kiosk, StartGame())
    with monkeypatch.context() as patch:
        patch.setattr(EventLog, "append", Mock(side_effect=StoreError("The disk is full.")))
        tap(kiosk, Button.NEXT)
        eventually(lambda: kiosk.hall.wall().notice == "The disk is full.")
    assert not kiosk.hall.game.turns


def test_in_the_self_test_presses_and_scans_leave_the_game_alone_until_it_lapses(kiosk):
    test = kiosk.upkeep.devices.self_test
    kiosk.upkeep.devices.start_self_test()
    tap(kiosk, Button.NEXT)
    kiosk.hardware.scan("12321")
    eventually(lambda: test.heard == self_test.Heard(frozenset({Button.NEXT}), "12321"))
    eventually(lambda: "Self-test" in kiosk.hall.wall().notice)
    assert kiosk.hall.game is None
    kiosk.time.skip(self_test.LAPSES_AFTER_SECONDS)
    test.keep_on()
    tap(kiosk, Button.NEXT)
    eventually(lambda: kiosk.hall.game)


def test_a_forgotten_page_does_not_keep_the_self_test_on():
    now = Mock(return_value=0)
    test = self_test.SelfTest(lambda: False, now)
    test.start()
    while test.is_on and now() < 1000:
        now.return_value += 1
        test.keep_on()
    assert now() == self_test.LONGEST_SECONDS


def test_nothing_disturbs_a_turn(kiosk, appliance):
    upkeep = kiosk.upkeep
    upkeep.devices.start_self_test()
    do(kiosk, StartGame(), DrawAtRandom(), commands.StartClock(1))
    assert not upkeep.devices.self_test.is_on
    for wish in (
        upkeep.devices.start_self_test,
        upkeep.shutdown.switch_off,
        lambda: upkeep.devices.try_signal(Signal.FIRST),
        lambda: upkeep.shutdown.restart_with(upkeep.schedule.back_up()),
    ):
        with pytest.raises(KioskError, match=r"during a turn|clock is running"):
            wish()
    assert not (appliance.runtime / "switch-off").exists()


def test_holding_pause_and_view_shuts_down_after_a_last_backup(data, appliance):
    with suppress(KeyboardInterrupt), simulated_kiosk(data, appliance=appliance) as kiosk:
        kiosk.hardware.push(Button.PAUSE)
        kiosk.hardware.push(Button.VIEW)
        kiosk.time.skip(2)
        eventually((appliance.runtime / "switch-off").exists)
        eventually(lambda: "Shutting down" in kiosk.hall.wall().notice)
        kiosk.upkeep.schedule.run_if_due()
        do(kiosk, StartGame())
        raise KeyboardInterrupt  # As systemd's SIGTERM does.
    assert [backup.label.games for backup in kiosk.upkeep.backups.all()] == [1, 0]


def test_a_kiosk_that_is_not_installed_leaves_its_computer_alone(data):
    with simulated_kiosk(data) as kiosk:
        client = Client(kiosk.url)
        client.log_in(kiosk.pin)
        assert client.fetch("upkeep/switch-off", b"")[0] == 400
        assert client.fetch("upkeep/api/date?now=1800000000", b"")[0] == 400


def test_the_date_comes_from_the_tablet_unless_that_is_wrong_too(kiosk, appliance):
    client, right = Client(kiosk.url), datetime(2027, 3, 1).timestamp()
    assert client.fetch(f"upkeep/api/date?now={right}", b"")[0] == 401
    client.log_in(kiosk.pin)
    for now in (1000, "nan", "soon", right):
        assert (client.fetch(f"upkeep/api/date?now={now}", b"")[0] == 200) == (now == right)
    appliance.set_time.assert_called_once_with(right)


def test_the_wall_learns_the_way_to_the_console_but_not_the_pin(kiosk):
    eventually(lambda: kiosk.hall.snapshot.addresses == (kiosk.url,))
    assert kiosk.hall.snapshot.wifi == "club-jury"
    assert kiosk.pin.encode() not in Client(kiosk.url).fetch("api/wall")[1]


def test_an_edited_file_takes_effect_and_a_broken_one_is_only_reported(kiosk, data):
    data.settings.write_text("[game]\nfirst_signal = 90\n[devices]\nlamps = true")
    eventually(lambda: kiosk.hardware.header.pin(12).state)
    assert not kiosk.hardware.header.pin(13).state
    data.settings.write_text("[game]\nfirst_singal = 60")
    assert "did you mean" in eventually(lambda: findings(kiosk).get("Settings")).detail
    do(kiosk, StartGame(), DrawAtRandom(), commands.StartClock(1))
    assert kiosk.hall.game.rules.first_signal == 90
    eventually(lambda: kiosk.hardware.header.pin(13).state)
    assert kiosk.devices.healths()[Kind.SCANNER].detail == "1 scanner"
