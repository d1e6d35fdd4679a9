import errno
import json
import os
import uuid
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from kiosk.console.access import Access, choose_pin
from kiosk.hall.requests import Request, StartGame, Typed
from kiosk.support.errors import KioskError
from tests.running import Client, simulated_kiosk

JSON = {"Content_Type": "application/json"}
PRESS = json.dumps({"type": "press", "button": "next"}).encode()


@pytest.fixture
def kiosk(data):
    with simulated_kiosk(data) as kiosk:
        kiosk.hall.submit(Request(StartGame()))
        kiosk.hall.submit(Request(Typed("TAFELSK")))
        yield kiosk


@pytest.fixture
def juror(kiosk):
    client = Client(kiosk.url)
    assert client.log_in(kiosk.pin) == 200
    return client


def test_without_login_the_kiosks_own_machine_gets_only_the_wall_view(kiosk):
    player = Client(kiosk.url)
    assert kiosk.url.startswith("http://127.0.0.1:")
    assert b'type="password"' in player.fetch("")[1]
    assert player.json("api/wall")["scene"] == "rack"
    assert player.log_in("wrong") == 401
    for path in (
        "api/desk",
        "api/games/1/turns/1/picks?claimed=28",
        "api/games/1/turns/1/best",
        "wall.png",
        "upkeep/screens",
        "games/1/",
        "club/print/slips.pdf",
    ):
        assert player.fetch(path)[0] == 401
    for path in ("api/commands", "api/preview", "api/keys"):
        assert player.fetch(path, PRESS, **JSON)[0] == 401


def test_foreign_hosts_sites_and_forms_are_refused(juror):
    assert juror.fetch("api/wall", Host="other.example")[0] == 421
    assert juror.fetch("api/commands", b"{}", Origin="http://other.example", **JSON)[0] == 403
    assert juror.fetch("api/commands", b"{}")[0] == 415
    assert juror.fetch("api/commands", b" " * 20_000, **JSON)[0] == 413


def test_bad_commands_get_one_sentence_and_change_nothing(kiosk, juror):
    before = kiosk.hall.game
    slip = {
        "type": "slip",
        "turn": 1,
        "player": "1",
        "word": "kat",
        "square": "h8",
        "direction": "h",
    }
    for command, sentence in [
        ({"type": "dance"}, "cannot be read"),
        (slip, "has not started"),
        (slip | {"turn": None}, 'look at "turn"'),
        (slip | {"turn": 10**30}, "not part of this game"),
        (slip | {"player": "x"}, '"x" is no number'),
        (slip | {"player": 0}, "1 to 9999"),
        (slip | {"word": "k4t"}, "no word"),
        (slip | {"square": "88"}, "no square"),
        (slip | {"direction": "d"}, "no direction"),
        (slip | {"claimed": "-1"}, "no number"),
        ({"type": "typed", "text": "KAT H8 H"}, "no rack or word to type now"),
        ({"type": "player", "player": 1, "name": "x" * 61}, "at most 60"),
        ({"type": "player", "player": 1, "name": "a\0"}, "ordinary characters"),
        ({"type": "ruling", "word": "a-b", "accepted": True}, "letters only"),
        ({"type": "confirm_highest", "turn": 1}, "at this point"),
        ({"type": "remove_slip", "turn": 1, "player": 1}, "has no slip"),
    ]:
        by = {"author": "Juror A", "reason": "a reason"}
        reply = juror.send_from(juror.json("api/desk"), uuid.uuid4().hex, command, by=by)
        assert (reply["answer"], sentence in reply["text"]) == ("refused", True), reply
    for body in (b"", b"[]", b"\xff", b"[" * 9000):
        assert juror.fetch("api/commands", body, **JSON)[0] == 400
    assert kiosk.hall.game is before


def test_another_name_on_a_number_in_use_renames_only_when_that_is_meant(kiosk, juror):
    for name, more, called in [
        ("", {}, ""),
        ("An Peters", {}, "An Peters"),
        ("An Peeters", {}, "An Peeters"),
        ("Nieuwe Nele", {}, "An Peeters"),
        ("", {}, "An Peeters"),
        ("Nieuwe Nele", {"is_new": False}, "Nieuwe Nele"),
    ]:
        reply = juror.send(type="player", player=4, name=name, **more)
        assert (kiosk.hall.game.names, "is in use" in reply["text"]) == (
            {4: called},
            name != called,
        )


def test_a_repair_needs_an_author_and_a_reason(kiosk, juror):
    ruling = {"type": "ruling", "word": "KAT", "accepted": False}
    desk = juror.json("api/desk")
    for number, by in enumerate(
        [None, {"author": "A", "reason": " "}, {"author": "", "reason": "r"}]
    ):
        reply = juror.send_from(desk, f"request-{number}", ruling, by=by)
        assert reply["text"] == "Give your name and a reason."
    assert not kiosk.hall.game.rulings


def test_pages_of_what_does_not_exist_say_so(juror):
    assert juror.fetch("wall.png")[1].startswith(b"\x89PNG")
    for path, status in {
        "games/1/turns/7/": 404,
        "games/1/players/7/": 404,
        "games/7/": 400,
        f"games/{10**30}/": 404,
        "api/games/1/turns/7/picks": 400,
        "api/games/1/turns/1/picks?claimed=x": 400,
        "api/games/1/word?word=4": 400,
    }.items():
        assert juror.fetch(path)[0] == status, path


def test_a_large_body_is_refused_from_its_header_unless_logged_in(kiosk):
    with closing(HTTPConnection(urlsplit(kiosk.url).netloc)) as connection:
        connection.request("POST", "/login", headers={"Content-Length": "5000000"})
        assert connection.getresponse().status == 413


def test_guessing_is_throttled_per_address_and_in_all(data):
    now = [0.0]
    access = Access(data.access, lambda: now[0])
    for guess in range(30):
        with pytest.raises(KioskError, match="not the PIN"):
            access.check("x", f"phone {guess // 5}")
        if guess == 4:
            with pytest.raises(KioskError, match="wait a minute"):
                access.check(access.fresh_pin, "phone 0")
            access.check(access.fresh_pin, "jury")
    with pytest.raises(KioskError, match="wait a minute"):
        access.check(access.fresh_pin, "another phone")
    now[0] = 61
    access.check(access.fresh_pin, "phone 0")


def test_a_chosen_pin_is_kept_hashed_and_ends_earlier_logins(data):
    token = Access(data.access).logins.begin()
    assert Access(data.access).logins.is_live(token)
    choose_pin(data.access, "24681357")
    access = Access(data.access)
    access.check("24681357", "jury")
    assert (access.fresh_pin, access.logins.is_live(token)) == ("", False)
    assert "24681357" not in data.access.read_text()
    assert data.access.stat().st_mode & 0o077 == 0


def test_a_full_disk_is_told_in_a_sentence_on_any_page(juror, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        status, page = juror.fetch("words/lists/default/use", b"")
    assert (status, b"The disk is full." in page) == (400, True)
