"""Backups on USB sticks, and the warning while a result has no copy outside the kiosk."""

import shutil
from contextlib import closing

import pytest

from kiosk.engine import commands
from kiosk.hall.machine import Stick
from kiosk.hall.requests import DrawAtRandom, StartGame
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.presses import Button, Press
from kiosk.upkeep.backups.copies import note_copied, stored_result
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import finish_restore, stage
from kiosk.upkeep.backups.retention import NEWEST_KEPT
from kiosk.upkeep.backups.stick_copier import RETRY_SECONDS
from kiosk.upkeep.backups.sticks import Sticks
from kiosk.upkeep.findings import Level
from tests.appliances import do, finish_a_game
from tests.running import Client
from tests.support import Table, eventually


def after_a_second(kiosk):
    """What Health says of the backups, and what the hall was told."""
    kiosk.upkeep.schedule.run_if_due()
    kiosk.upkeep.hall_link.report_state()
    return kiosk.upkeep.health.findings()[-1], kiosk.hall.snapshot.machine


def zips_on(stick):
    return sorted(path.name for path in stick.rglob("*.zip"))


def test_each_turn_is_backed_up_and_only_an_adopted_stick_gets_it(kiosk, computer):
    backups = kiosk.upkeep.backups
    do(kiosk, StartGame(), DrawAtRandom())
    assert after_a_second(kiosk)[1].stick is Stick.NONE
    do(kiosk, commands.StartClock(1), commands.EndTime(1))
    after_a_second(kiosk)
    assert len(backups.all()) == 1
    stick = computer.plug_in()
    do(kiosk, commands.CancelTurn(1))
    assert after_a_second(kiosk)[1].stick is Stick.UNKNOWN
    assert (len(backups.all()), list(stick.iterdir())) == (2, [])

    kiosk.upkeep.adopt_stick()
    (on_stick,) = (backup for backup in backups.all() if backup.on_stick)
    assert (on_stick.number, on_stick.label.turn) == (2, 1)
    finding, machine = after_a_second(kiosk)
    assert (machine.stick, "also on the USB stick" in finding.detail) == (Stick.ADOPTED, True)

    in_a_pocket = stick.rename(stick.parent.parent / "pocket")
    do(kiosk, commands.EndGame(), commands.FinishGame())
    assert after_a_second(kiosk)[0].is_problem
    stick = in_a_pocket.rename(stick.with_name("sdb1"))
    assert (after_a_second(kiosk)[0].level, len(zips_on(stick))) == (Level.OK, 2)


def test_a_copy_of_the_clubs_stick_is_not_adopted(data, computer):
    sticks, own = Sticks(data, computer.appliance), computer.plug_in("sda1", "1111-AAAA")
    sticks.adopt()
    shutil.copytree(own, computer.plug_in("sdb1", "2222-BBBB"), dirs_exist_ok=True)
    (computer.plug_in("sdc1") / "scrabble-backups").mkdir()
    assert sticks.adopted() == [own]
    with pytest.raises(KioskError, match="several"):
        sticks.adopt()
    sticks.forget_all()
    assert sticks.adopted() == []


def test_two_partitions_are_one_stick_and_two_kiosks_can_share_it(data, computer, tmp_path):
    computer.plug_in("sda1")
    computer.plug_in("sda2")
    both = [Sticks(each, computer.appliance) for each in (data, DataFolder(tmp_path / "other"))]
    for sticks in both:
        sticks.adopt()
    assert [(len(sticks.adopted()), sticks.unknown()) for sticks in both] == [(1, [])] * 2


def test_a_stick_that_refuses_is_a_problem_and_is_tried_again(kiosk, computer, monkeypatch):
    def full(*_paths):
        raise OSError(28, "No space left on device")

    computer.plug_in()
    with monkeypatch.context() as patch:
        patch.setattr("kiosk.upkeep.backups.folders.copy_whole", full)
        with pytest.raises(KioskError, match="refuses"):
            kiosk.upkeep.adopt_stick()
        finding, machine = after_a_second(kiosk)
    assert (finding.is_problem, "refuses" in machine.warning) == (True, True)
    kiosk.time.skip(RETRY_SECONDS)
    assert after_a_second(kiosk)[0].level is Level.OK


def test_a_fresh_card_restores_from_the_stick_and_never_prunes_it(club, computer, tmp_path):
    stick, card = computer.plug_in(), DataFolder(tmp_path / "card")
    old, fresh = (Backups(each, Sticks(each, computer.appliance)) for each in (club, card))
    old.sticks.adopt()
    made = old.make(None)
    old.copy_newest_to(stick)
    Database(card.store).close()
    assert [backup.path.name for backup in fresh.all()] == [made.name]
    fresh.sticks.adopt()
    for _turn in range(NEWEST_KEPT + 3):
        fresh.make(None)
        fresh.copy_newest_to(stick)
    on_stick = [backup.path for backup in fresh.all() if backup.on_stick]
    assert (len(on_stick), on_stick[-1].name) == (NEWEST_KEPT + 1, made.name)
    stage(card, on_stick[-1])
    assert finish_restore(card).games == 1


def test_a_result_without_a_copy_elsewhere_is_a_problem_also_after_a_restart(data, computer, cli):
    with computer.kiosk(data) as kiosk:
        finding, machine = after_a_second(kiosk)
        assert (finding.level, machine.warning) == (Level.NOTE, "")
        older = kiosk.upkeep.schedule.back_up()
        finish_a_game(kiosk)
    assert cli("backup", "--out", data.path.parent / "same-disk.zip")[0] == 0
    assert "no copy" in cli("doctor")[1]
    with computer.kiosk(data) as kiosk:
        assert "no backup outside the kiosk" in kiosk.hall.wall().welcome.warning
        client = Client(kiosk.url)
        client.log_in(kiosk.pin)
        assert client.fetch(f"upkeep/backups/{older.name}", b"")[0] == 200
        assert after_a_second(kiosk)[0].is_problem
        client.fetch("upkeep/backups", b"")
        finding, machine = after_a_second(kiosk)
        assert (finding.is_problem, machine.warning) == (False, "")

        imported = Table()
        imported.do(commands.EndGame())
        imported.do(commands.FinishGame())
        with closing(Database(data.store)) as database:
            EventLog(database).start("import", imported.history, imported=True)
        assert after_a_second(kiosk)[0].is_problem

    # The restored store gives the next result a number that has been copied before.
    stage(data, older)
    finish_restore(data)
    with computer.kiosk(data) as kiosk:
        finish_a_game(kiosk)
        assert after_a_second(kiosk)[0].is_problem


def test_the_wall_warns_beside_the_result_too(kiosk):
    do(kiosk, StartGame(), commands.EnterPlayer(1, "A"), commands.EndGame(), commands.FinishGame())
    after_a_second(kiosk)
    eventually(lambda: "Put in the club's USB stick" in kiosk.hall.wall().notice, seconds=10)
    assert kiosk.hall.wall().page == "standings"

    # The welcome screen has its own place for the warning, and a notice would hide the address.
    while kiosk.hall.wall().page != "board":
        do(kiosk, Press(Button.VIEW))
    assert (kiosk.hall.wall().notice, bool(kiosk.hall.wall().welcome.warning)) == ("", True)


def test_the_warning_beside_the_result_goes_once_a_backup_is_downloaded(kiosk, data):
    do(kiosk, StartGame(), commands.EnterPlayer(1, "A"), commands.EndGame(), commands.FinishGame())
    after_a_second(kiosk)
    eventually(lambda: kiosk.hall.wall().notice, seconds=10)
    note_copied(data, stored_result(data))
    eventually(lambda: not kiosk.hall.wall().notice, seconds=10)
