"""A whole kiosk on simulated hardware, with folders for its sticks and for systemd."""

from contextlib import suppress
from unittest.mock import Mock

import pytest

from kiosk.drivers.devices import Kind
from kiosk.engine import commands
from kiosk.hall.controls.self_test import CONSOLE_SECONDS, LONGEST_SECONDS
from kiosk.hall.requests import ConsoleSelfTest, DrawAtRandom, Request, StartGame
from kiosk.store.database import StoreError
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.presses import Button
from kiosk.support.signals import Signal
from kiosk.upkeep.backups import schedule
from kiosk.upkeep.backups.zip_file import read_note
from tests.appliances import do
from tests.running import Client, simulated_kiosk
from tests.support import eventually


def tap(kiosk, button):
    kiosk.time.skip(2)
    kiosk.hardware.push(button)
    kiosk.hardware.release(button)


def findings(kiosk):
    kiosk.upkeep.hall_link.report_state()
    return {finding.part: finding for finding in kiosk.upkeep.health.findings()}


def test_what_changes_between_games_is_backed_up_once(kiosk, data):
    def count_after_a_while():
        kiosk.time.skip(schedule.OTHER_CHANGES_SECONDS)
        kiosk.upkeep.schedule.run_if_due()
        return len(kiosk.upkeep.backups.all())

    assert [count_after_a_while(), count_after_a_while()] == [1, 1]
    data.settings.write_text("[club]\nname = 'Ons'")
    assert count_after_a_while() == 2


@pytest.mark.parametrize("has_a_stick", [False, True])
def test_a_clean_stop_backs_up_the_last_changes(data, computer, has_a_stick):
    with computer.kiosk(data) as kiosk:
        if has_a_stick:
            computer.plug_in()
            kiosk.upkeep.adopt_stick()
        kiosk.upkeep.schedule.back_up()
        data.settings.write_text("[club]\nname = 'Ons'")
    newest = kiosk.upkeep.backups.all()[: 1 + has_a_stick]
    assert [backup.on_stick for backup in newest] == [False, True][: 1 + has_a_stick]
    assert all(b"Ons" in read_note(backup.path, "settings.toml") for backup in newest)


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


def self_test(kiosk):
    return kiosk.hall.snapshot.controls.self_test


def test_in_the_self_test_presses_and_scans_leave_the_game_alone_until_it_lapses(kiosk):
    do(kiosk, ConsoleSelfTest("start"))
    tap(kiosk, Button.NEXT)
    kiosk.hardware.scan("12321")
    eventually(lambda: self_test(kiosk).buttons == {Button.NEXT} and self_test(kiosk).scanned)
    assert (self_test(kiosk).scanned, kiosk.hall.game) == ("12321", None)
    assert "Self-test" in kiosk.hall.wall().notice
    client = Client(kiosk.url)
    client.log_in(kiosk.pin)
    # Looking at the page's figures does not keep the test on.
    for _second in range(CONSOLE_SECONDS):
        kiosk.time.skip(1)
        client.json("upkeep/api/health")
    do(kiosk, ConsoleSelfTest("keep"))
    tap(kiosk, Button.NEXT)
    eventually(lambda: kiosk.hall.game)


def test_a_forgotten_page_does_not_keep_the_self_test_on(kiosk):
    do(kiosk, ConsoleSelfTest("start"))
    started = kiosk.time.now()
    while self_test(kiosk) and kiosk.time.now() < started + 1000:
        kiosk.time.skip(2)
        do(kiosk, ConsoleSelfTest("keep"))
    assert kiosk.time.now() - started == pytest.approx(LONGEST_SECONDS, abs=CONSOLE_SECONDS)


def test_nothing_disturbs_a_turn(kiosk, computer):
    upkeep = kiosk.upkeep
    do(kiosk, ConsoleSelfTest("start"))
    do(kiosk, StartGame(), DrawAtRandom(), commands.StartClock(1))
    assert not self_test(kiosk)
    assert "during a turn" in kiosk.hall.submit(Request(ConsoleSelfTest("start"))).text
    for wish in (
        upkeep.shutdown.switch_off,
        lambda: upkeep.devices.try_signal(Signal.FIRST),
        lambda: upkeep.shutdown.restart_with(upkeep.schedule.back_up()),
    ):
        with pytest.raises(KioskError, match=r"during a turn|clock is running"):
            wish()
    assert not (computer.appliance.runtime / "switch-off").exists()


def test_holding_pause_and_view_shuts_down_after_a_last_backup(data, computer):
    with suppress(KeyboardInterrupt), computer.kiosk(data) as kiosk:
        kiosk.hardware.push(Button.PAUSE)
        kiosk.hardware.push(Button.VIEW)
        kiosk.time.skip(2)
        eventually((computer.appliance.runtime / "switch-off").exists)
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


def test_the_wall_learns_the_way_to_the_console_but_not_the_pin(kiosk):
    eventually(lambda: kiosk.hall.snapshot.machine.addresses == (kiosk.url,))
    assert kiosk.hall.snapshot.machine.wifi == "club-jury"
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
