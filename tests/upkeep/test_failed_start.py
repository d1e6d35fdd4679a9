"""The real command on a data folder that it cannot start on, mended without a terminal."""

import json
import re
from contextlib import closing, suppress
from http.client import HTTPException

import pytest

from kiosk.console.access import choose_pin
from kiosk.settings import load_settings
from kiosk.store.database import Database
from kiosk.upkeep.backups.folders import Backups
from tests.running import Client, kiosk_process, simulated_kiosk
from tests.support import eventually

PIN = "135790"


@pytest.fixture
def played(data, tmp_path, monkeypatch, words_file):
    """A game on a list of the club's own, backed up. Gives the backup."""
    (tmp_path / "media").mkdir()
    monkeypatch.setenv("KIOSK_STICKS", str(tmp_path / "media"))
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    choose_pin(data.access, PIN)
    with simulated_kiosk(data, words=str(words_file)) as kiosk:
        client = Client(kiosk.url)
        client.log_in(PIN)
        client.send(type="press", button="next")
    return Backups(data).all()[0].path


def wall_when_back(client):
    def wall():
        with suppress(OSError, HTTPException):
            status, body = client.fetch("api/wall")
            return status == 200 and json.loads(body)

    return eventually(wall)


def hold_next(client, data):
    fields = {"type": "press", "button": "next", "held": True, "by_space_bar": True}
    press = json.dumps(fields).encode()
    token = f"Bearer {data.wall_token.read_text()}"
    return client.fetch("api/keys", press, Content_Type="application/json", Authorization=token)


def test_a_damaged_store_is_offered_its_backup_which_takes_the_pin(data, played):
    data.store.write_bytes(b"junk" * 999)
    with kiosk_process("--wall", "none") as kiosk:
        client = Client(kiosk.url)
        assert "cannot be read: the file is damaged." in kiosk.said
        assert client.log_in("000000") == 401
        assert b'type="password"' in client.fetch("way-out", b"way=empty")[1]
        client.log_in(PIN)
        assert re.search("Restore the backup: .*1 game", client.fetch("")[1].decode())
        assert client.fetch("way-out", b"way=accept")[0] == 200
        assert wall_when_back(client)["scene"] == "ready"
    assert (data.aside / "1" / data.store.name).read_bytes() == b"junk" * 999


def test_without_a_tablet_the_wall_asks_for_the_stick_and_next_restores(data, played, tmp_path):
    elsewhere = played.rename(tmp_path / played.name)
    data.store.write_bytes(b"junk" * 999)
    with kiosk_process("--wall", "none", "--appliance") as kiosk:
        client = Client(kiosk.url)
        status, body = client.fetch("api/wall")
        assert (status, b"Put in the USB stick" in body) == (503, True)
        (tmp_path / "media" / "sda1").mkdir()
        elsewhere.rename(tmp_path / "media" / "sda1" / played.name)
        eventually(lambda: b"Hold NEXT: Restore the backup" in client.fetch("api/wall")[1])
        hold_next(client, data)
        wall = wall_when_back(client)
        assert (wall["scene"], wall["notice"].startswith("Restored")) == ("ready", True)


def test_wrong_settings_stop_a_terminal_but_an_installed_kiosk_mends_them(data, played, cli):
    wrong = "[club]\nname = 'Ons'\n[game]\nfirst_singal = 1\nwords = 'gone'\n"
    data.settings.write_text(wrong)
    code, _out, said = cli("run", "--port", 0)
    assert (code, "did you mean game.first_signal" in said) == (2, True)
    with kiosk_process("--wall", "none", "--appliance") as kiosk:
        client = Client(kiosk.url)
        assert b"did you mean game.first_signal" in client.fetch("api/wall")[1]
        hold_next(client, data)
        wall_when_back(client)
    assert load_settings(data.settings).club.name == "Ons"
    assert (data.aside / "1" / data.settings.name).read_text() == wrong


def test_a_lost_pin_is_mended_by_a_command_or_on_an_installed_kiosk_by_a_file(data, cli):
    data.path.mkdir(exist_ok=True)
    data.access.write_text("damaged")
    assert "kiosk pin" in cli("run", "--port", 0)[2]
    with kiosk_process("--wall", "none", "--appliance") as kiosk:
        for path in ("api/wall", ""):
            shown = Client(kiosk.url).fetch(path)[1].decode()
            assert "kiosk-pin.txt" in shown
            assert not re.search("kiosk pin|password", shown)


def test_a_newer_store_is_only_named(data, played, cli):
    with closing(Database(data.store)) as database, database.writing() as db:
        db.execute("PRAGMA user_version = 99")
    before = data.store.read_bytes()
    assert cli("run", "--port", 0)[0] == 2
    with kiosk_process("--wall", "none", "--appliance") as kiosk:
        client = Client(kiosk.url)
        assert b"newer kiosk" in client.fetch("api/wall")[1]
        client.log_in(PIN)
        client.fetch("way-out", b"way=empty&sure=")
    assert data.store.read_bytes() == before
