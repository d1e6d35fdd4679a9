import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from kiosk.club.records import open_records
from kiosk.engine.standings import standings
from kiosk.settings import load_settings
from kiosk.store.database import DamagedStoreError, Database
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.upkeep.backups.examining import examine_store
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import (
    finish_restore,
    newest_good,
    refuse_damaged_store,
    stage,
    start_empty,
)
from kiosk.upkeep.backups.zip_file import files_in, read_note, unpack
from tests.support import Table, open_log


def contents(data):
    with closing(sqlite3.connect(data.store)) as db:
        rows = list(db.iterdump())
    files = [*data.word_lists.iterdir(), *data.path.glob("voice/*/*")]
    lists = {path.name: path.read_bytes() for path in files}
    return rows, data.settings.read_text(), lists


def change_everything(data):
    with open_log(data.store) as log:
        log.start("later", Table().history)
    data.settings.write_text("language = 'fy'")
    (data.word_lists / "own.list").unlink(missing_ok=True)
    (data.word_lists / "other.list").write_text("KAT")


def restore(data, backup):
    stage(data, backup)
    finish_restore(data)


def repacked(backup, path, edit):
    with ZipFile(backup) as old, ZipFile(path, "w") as new:
        for name, content in edit({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, content)
    return path


def scramble(store):
    content = store.read_bytes()
    store.write_bytes(content[:8192] + bytes(4096) + content[12288:])


def test_a_backup_brings_everything_to_a_new_card_but_the_pin(club, tmp_path, cli):
    club.access.write_text("secret")
    os.utime(club.settings, (0, 0))
    assert cli("backup", "--out", tmp_path / "copy.zip")[0] == 0
    card = DataFolder(tmp_path / "card")
    code, _out, said = cli("restore", tmp_path / "copy.zip", "--data", card.path)
    assert (code, "1 game, the last one at turn 1" in said) == (0, True)
    assert contents(card) == contents(club)
    assert club.access.name not in ZipFile(tmp_path / "copy.zip").namelist()


def test_a_restore_can_be_undone(club):
    before, backup = contents(club), Backups(club).make(None)
    change_everything(club)
    after = contents(club)
    restore(club, backup)
    assert contents(club) == before
    restore(club, next(each.path for each in Backups(club).all() if each.label.kept))
    assert contents(club) == after


def test_damage_after_a_restore_is_offered_what_was_restored(club, tmp_path):
    before, backup = contents(club), Backups(club).make(None)
    card = DataFolder(tmp_path / "card")
    Database(card.store).close()
    change_everything(club)
    for data in (club, card):
        restore(data, backup)
        scramble(data.store)
        restore(data, newest_good(data, Backups(data).all()).path)
        assert contents(data) == before


@pytest.mark.parametrize("named", ["stem", "{stick}"])
def test_recordings_in_another_folder_come_along_to_a_new_card(club, tmp_path, named):
    named, card = named.format(stick=tmp_path / "stick"), DataFolder(tmp_path / "card")
    club.settings.write_text(f"[wall]\nrecordings = '{named}'")
    (club.path / named).mkdir()
    (club.path / named / "b.wav").write_bytes(b"RIFF")
    (club.path / named / "diary.txt").touch()
    backup = Backups(club).make(None)
    restore(club, backup)
    assert load_settings(club.settings).wall.recordings == named
    shutil.rmtree(club.path / named)
    restore(card, backup)
    folder = card.path / load_settings(card.settings).wall.recordings
    assert [path.name for path in folder.iterdir()] == ["b.wav"]


@pytest.mark.parametrize("renames", range(5))
def test_a_power_cut_halfway_a_restore_is_made_good_at_the_next_start(club, monkeypatch, renames):
    before, backup = contents(club), Backups(club).make(None)
    change_everything(club)
    after = contents(club)
    stage(club, backup)
    replace, left = Path.replace, iter(range(renames))

    def replace_until_cut(path, target):
        return replace(path, target) if next(left, None) is not None else cut()

    with monkeypatch.context() as patch:
        cut = Mock(side_effect=SystemExit)
        patch.setattr(Path, "replace", replace_until_cut)
        with pytest.raises(SystemExit):
            finish_restore(club)
    finish_restore(club)
    assert contents(club) == before
    restore(club, next(each.path for each in Backups(club).all() if each.label.kept))
    assert contents(club) == after


@pytest.mark.parametrize("damage", [scramble, Path.unlink, lambda store: store.write_bytes(b"")])
def test_a_damaged_store_is_never_backed_up_and_is_kept_aside(club, cli, damage):
    before, good = contents(club), Backups(club).make(None)
    bad = Backups(club).make(None)
    repacked(good, bad, lambda files: files | {"kiosk.sqlite": b"junk" * 999})
    damage(club.store)
    left = club.store.read_bytes() if club.store.exists() else None
    with pytest.raises(DamagedStoreError):
        refuse_damaged_store(club)
    assert [cli("backup")[0], cli("doctor")[0]] == [2, 1]
    assert newest_good(club, Backups(club).all()).path == good
    assert cli("restore", "--newest")[0] == 0
    assert contents(club) == before
    aside = club.aside / "1" / club.store.name
    assert (aside.read_bytes() if aside.exists() else None) == left


def test_damage_deep_in_a_large_store_is_left_to_the_next_backup(club, monkeypatch):
    monkeypatch.setattr("kiosk.upkeep.backups.restoring.EXAMINED_AT_START", 1000)
    scramble(club.store)
    refuse_damaged_store(club)
    with pytest.raises(DamagedStoreError):
        Backups(club).make(None)


def test_starting_empty_keeps_settings_and_lists(club):
    Backups(club).make(None)
    scramble(club.store)
    start_empty(club)
    refuse_damaged_store(club)
    assert (examine_store(club.store), "Letterzetters" in club.settings.read_text()) == (None, True)


def in_store(statement):
    def edit(files):
        with closing(sqlite3.connect(":memory:")) as db:
            # A store in memory cannot be in WAL mode, which these two bytes say.
            store = files["kiosk.sqlite"]
            db.deserialize(store[:18] + b"\1\1" + store[20:])
            db.executescript(statement)
            return files | {"kiosk.sqlite": db.serialize()}

    return edit


UNREADABLE_FIRST_GAME = in_store("UPDATE events SET body = '[]' WHERE sequence = 2")


def newer(files):
    store = files["kiosk.sqlite"]
    return files | {"kiosk.sqlite": store[:63] + b"\x63" + store[64:]}


@pytest.mark.parametrize(
    ("edit", "sentence"),
    [
        (lambda files: {"photo.jpg": b""}, "no backup"),
        (lambda files: {"backup.json": files["backup.json"]}, "no backup"),
        (lambda files: files | {"backup.json": b"{"}, "no backup"),
        (lambda files: files | {"kiosk.sqlite": b""}, "no backup"),
        (lambda files: files | dict.fromkeys(map(str, range(10_001)), b""), "too large"),
        (newer, "newer kiosk"),
        (in_store("DROP TABLE members"), "damaged"),
        (in_store("DROP TABLE rulings"), "damaged"),
        (UNREADABLE_FIRST_GAME, "damaged"),
        (lambda files: files | {"settings.toml": b"[game"}, "settings in this backup"),
        (lambda files: files | {"settings.toml": b"language = 1"}, "settings in this backup"),
    ],
)
def test_a_file_that_is_no_good_backup_changes_nothing(club, tmp_path, edit, sentence):
    change_everything(club)
    before, file = contents(club), repacked(Backups(club).make(None), tmp_path / "b.zip", edit)
    with pytest.raises(KioskError, match=sentence):
        stage(club, file)
    finish_restore(club)
    assert contents(club) == before


def test_a_download_that_was_cut_short_or_has_a_flipped_byte_is_refused(club):
    backup = Backups(club).make(None)
    whole = backup.read_bytes()
    for content in (b"", whole[:-30], whole[:900] + bytes([whole[900] ^ 1]) + whole[901:]):
        backup.write_bytes(content)
        with pytest.raises(KioskError, match="damaged"):
            stage(club, backup)


def test_a_zip_with_a_damaged_directory_is_refused_or_comes_out_whole(club, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    whole = Backups(club).make(None).read_bytes()
    damaged, outcomes = tmp_path / "damaged.zip", set()

    def unpacked(content):
        damaged.write_bytes(content)
        into = DataFolder(tmp_path / "unpacked")
        shutil.rmtree(into.path, ignore_errors=True)
        unpack(damaged, into)
        return {name: path.read_bytes() for name, path in files_in(into).items()}

    expected = unpacked(whole)
    # The last entries of the directory, and the record that ends it.
    for at in range(whole.rindex(b"settings.toml") - 46, len(whole), 2):
        try:
            outcomes.add(
                unpacked(whole[:at] + bytes([whole[at] ^ 64]) + whole[at + 1 :]) == expected
            )
        except KioskError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_the_last_resort_takes_a_backup_with_an_unreadable_game(club, tmp_path, cli):
    change_everything(club)
    file = repacked(Backups(club).make(None), tmp_path / "b.zip", UNREADABLE_FIRST_GAME)
    assert cli("restore", file)[0] == 2
    code, _out, said = cli("restore", file, "--despite-damage")
    assert (code, "2 games" in said) == (0, True)


def test_a_mistake_in_the_settings_does_not_spoil_the_next_backup(club):
    before = contents(club)
    Backups(club).make(None)
    club.settings.write_text("[club")
    backup = Backups(club).make(None)
    assert read_note(backup, "unusable-settings.toml") == b"[club"
    restore(club, backup)
    assert contents(club) == before


def test_a_backup_of_the_first_release_restores_whole(data, cli):
    backup = Path(__file__).with_name("first-release-backup.zip")
    assert cli("restore", backup)[0] == 0
    for name in ZipFile(backup).namelist():
        if name not in ("backup.json", "kiosk.sqlite"):
            assert (data.path / name).read_bytes() == ZipFile(backup).read(name)
    with open_records(data, load_settings(data.settings)) as records:
        names = [member.name for member in records.register.named()]
        totals = [each.total for each in standings(records.replay(1))]
    assert (names, totals) == (["Simulated Anna", "Simulated Bert"], [32, 12])
    assert cli("words", "check", "KASTELF")[0] == 0


def test_a_backup_zipped_again_in_a_folder_works_and_brings_nothing_else(club, tmp_path):
    before, strays = (
        contents(club),
        {"b/access.json": b"", "b/words/../../x": b"", "__MACOSX/x": b""},
    )
    file = repacked(
        Backups(club).make(None),
        tmp_path / "b.zip",
        lambda files: {f"b/{name}": content for name, content in files.items()} | strays,
    )
    change_everything(club)
    restore(club, file)
    assert contents(club) == before
    assert not [*tmp_path.rglob("x"), *tmp_path.rglob("access.json")]


def test_a_backup_leaves_the_last_free_space_to_the_game(club, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: Mock(free=10_000_000))
    with pytest.raises(KioskError, match="too full"):
        Backups(club).make(None)


def test_the_command_names_the_backup_that_undoes_a_restore(club, cli):
    backup = Backups(club).make(None)
    change_everything(club)
    before = contents(club)
    undoing = cli("restore", backup)[2].partition("To undo this, restore ")[2].strip()
    assert contents(club) != before
    assert cli("restore", undoing)[0] == 0
    assert contents(club) == before
