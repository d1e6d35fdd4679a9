"""An anonymised name is gone from every copy that the kiosk has, and no restore brings it back."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from kiosk.club.anonymising import anonymise
from kiosk.club.records import open_records
from kiosk.engine import commands
from kiosk.engine.standings import standings
from kiosk.settings import Settings
from kiosk.store.log import EventLog
from kiosk.support.files import DataFolder
from kiosk.upkeep.backups.anonymised import note_anonymised
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import finish_restore, newest_good, stage
from kiosk.upkeep.backups.wiping import wipe_backups
from tests.clubs import add_members, club_table, enter_members, store
from tests.running import Client

FIRST_RELEASE = Path(__file__).with_name("first-release-backup.zip")
ANNA, BERT = "Simulated Anna", "Simulated Bert"


def files_that_name(name, folder):
    def content(path):
        if path.suffix != ".zip":
            return path.read_bytes()
        with ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if name.encode() in content(path)]


def restore(data, backup):
    stage(data, backup)
    finish_restore(data)


def members_of(data):
    with open_records(data, Settings()) as records:
        return [member.name for member in records.register.named()]


def test_the_name_leaves_the_card_at_once_and_a_stick_when_it_comes_back(data, computer, tmp_path):
    restore(data, FIRST_RELEASE)
    data.settings.unlink()
    (data.aside / "1").mkdir(parents=True, exist_ok=True)
    (data.aside / "1" / data.store.name).write_bytes(b"junk " + ANNA.encode())
    shutil.copy(data.store, data.path / "kiosk.sqlite.format-1")
    with computer.kiosk(data) as kiosk:
        stick = computer.plug_in()
        kiosk.upkeep.adopt_stick()
        in_a_pocket = stick.rename(tmp_path / "pocket")
        shutil.copy(FIRST_RELEASE, data.uploaded_backup)
        before = {backup.path: backup.label for backup in kiosk.upkeep.backups.all()}
        client = Client(kiosk.url)
        client.log_in(kiosk.pin)
        assert client.fetch("club/members/1/forget", b"sure=on")[0] == 200
        assert files_that_name(ANNA, data.path) == []
        assert files_that_name(ANNA, in_a_pocket)
        in_a_pocket.rename(stick)
        kiosk.upkeep.schedule.run_if_due()
        assert files_that_name(ANNA, stick) == []
        after = kiosk.upkeep.backups.all()
    assert before.items() <= {backup.path: backup.label for backup in after}.items()
    assert all(newest_good(data, [backup]) for backup in after)
    with_games = {backup.path.name for backup in after if backup.label.games}
    assert set(files_that_name(BERT, data.backups)) == with_games


@pytest.mark.parametrize("on_a_fresh_card", [False, True])
def test_an_older_backup_does_not_make_them_a_member_again(data, tmp_path, on_a_fresh_card):
    restore(data, FIRST_RELEASE)
    with open_records(data, Settings()) as records:
        anonymise(records, records.register.with_id(1))
    note_anonymised(data, 1, [ANNA])
    if on_a_fresh_card:
        newer, data = Backups(data).make(None), DataFolder(tmp_path / "card")
        restore(data, newer)
    else:
        wipe_backups(data, data.backups)
    restore(data, FIRST_RELEASE)
    assert (members_of(data), files_that_name(ANNA, data.path)) == ([BERT], [])
    with open_records(data, Settings()) as records:
        assert [each.total for each in standings(records.replay(1))] == [32, 12]


def test_backups_from_mid_game_and_from_before_they_were_a_member_are_wiped(data):
    with open_records(data, Settings()) as records:
        table = club_table(records)
        table.do(commands.EnterPlayer(7, ANNA))
        store(records, table)
        Backups(data).make(None)
        add_members(records, ANNA)
        enter_members(records, table := club_table(records), [1])
        EventLog(records.database).start("in play", table.history)
        Backups(data).make(None)
    damaged = Backups(data).make(None)
    damaged.write_bytes(damaged.read_bytes()[:-30])
    note_anonymised(data, 1, [ANNA])
    wipe_backups(data, data.backups)
    assert (len(Backups(data).all()), files_that_name(ANNA, data.backups)) == (2, [])


@pytest.mark.parametrize("by_a_restore", [False, True])
def test_someone_whom_the_first_release_anonymised_is_found_too(data, computer, by_a_restore):
    with open_records(data, Settings()) as records:
        anna, _bert = add_members(records, ANNA, BERT)
        Backups(data).make(None)
        enter_members(records, table := club_table(records), [1, 2])
        table.do(commands.EndGame())
        table.do(commands.FinishGame())
        EventLog(records.database).start("their first game", table.history)
        with_the_game = Backups(data).make(None)
        # Only in the store, as that release did.
        anonymise(records, anna)
    if by_a_restore:
        restore(data, with_the_game)
    with computer.kiosk(data) as kiosk:
        kiosk.upkeep.schedule.run_if_due()
    assert (members_of(data), files_that_name(ANNA, data.path)) == ([BERT], [])


def test_a_backup_that_does_not_name_them_stays_readable_for_an_older_kiosk(data):
    data.backups.mkdir()
    backup = shutil.copy(FIRST_RELEASE, data.backups / "kiosk-abcdef-000001-2026-01-01.zip")
    note_anonymised(data, 9, ["Simulated Carla"])
    wipe_backups(data, data.backups)
    assert ZipFile(backup).read(data.store.name) == ZipFile(FIRST_RELEASE).read(data.store.name)


def test_someone_else_with_that_id_or_that_name_stays(data):
    note_anonymised(data, 1, ["Simulated Carla"])
    note_anonymised(data, 3, [BERT])
    restore(data, FIRST_RELEASE)
    assert members_of(data) == [ANNA, BERT]


def test_someone_who_has_joined_again_stays(data):
    note_anonymised(data, 1, [ANNA])
    with open_records(data, Settings()) as records:
        add_members(records, ANNA)
    restore(data, Backups(data).make(None))
    assert members_of(data) == [ANNA]
