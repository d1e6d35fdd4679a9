"""The link, against a stand-in for the hall on this machine."""

import json
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from pydantic import TypeAdapter

from kiosk.display import link as link_module
from kiosk.display.link import HallLink
from kiosk.support.presses import LOST, Button, Keys, Press
from kiosk.views.wall import Trouble, WallView
from tests.display.samples import hard_frames
from tests.support import eventually


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.answer:
            self._reply(*self.server.answer)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keyed.append((self.headers["Authorization"], body))
        self.server.has_saved.wait()
        self._reply(200, b"{}")

    def _reply(self, status, body, length=None):
        self.send_response(status)
        self.send_header("Content-Length", str(length or len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_arguments):
        pass


@pytest.fixture
def hall(monkeypatch):
    monkeypatch.setattr(link_module, "LOST_AFTER_SECONDS", 0.5)
    monkeypatch.setattr(link_module, "_TYPING_PAUSE_SECONDS", 0.3)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer, server.keyed = None, []
        server.has_saved = threading.Event()
        server.has_saved.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def link(hall, tmp_path):
    with closing(HallLink(*hall.server_address, tmp_path / "token")) as opened:
        yield opened


@pytest.fixture
def view(dutch):
    return hard_frames("en")["review"].view


def test_it_waits_shows_loses_and_finds_the_hall_again(hall, link, view):
    assert link.latest()[0].lines == (f"127.0.0.1:{hall.server_port}",)
    body = TypeAdapter(WallView).dump_json(view)
    for silence in (None, (200, body[:100], len(body))):
        hall.answer = (200, body)
        eventually(lambda: link.latest() == (view, False))
        hall.answer = silence
        eventually(lambda: link.latest() == (view, True))


def test_it_shows_why_the_kiosk_cannot_start(hall, link):
    hall.answer = (503, b'{"title": "Damaged", "lines": ["Press NEXT."]}')
    eventually(lambda: link.latest() == (Trouble("Damaged", ("Press NEXT.",)), False))


@pytest.mark.parametrize("answer", [(404, b"<html>"), (200, b'{"scene": "new"}'), (200, b"")])
def test_an_answer_that_is_no_wall_view_is_named_as_such(hall, link, answer):
    hall.answer = answer
    eventually(lambda: "cannot read" in link.latest()[0].title)


def test_keys_carry_the_token_that_the_file_holds_now(hall, link, tmp_path):
    hall.answer = (503, b'{"title": "Damaged"}')
    eventually(lambda: not link.latest()[1])
    for count, token in enumerate(("first", "second\n"), 1):
        (tmp_path / "token").write_text(token)
        link.send(Press(Button.NEXT))
        eventually(lambda count=count: len(hall.keyed) == count)
    press = {"type": "press", "button": "next", "held": False}
    assert hall.keyed == [("Bearer first", press), ("Bearer second", press)]


def test_keys_that_wait_go_in_one_request_and_keep_their_order(hall, link, tmp_path, monkeypatch):
    (tmp_path / "token").write_text("token")
    is_fetching, may_go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(link, "_fetch", lambda: is_fetching.set() or may_go_on.wait())
    is_fetching.wait()
    space = Press(Button.NEXT, by_space_bar=True)
    for keyed in (*map(Keys, "tafel"), space, *map(Keys, "h8v\n")):
        link.send(keyed)
    may_go_on.set()
    eventually(lambda: len(hall.keyed) == 3)
    assert [body for _token, body in hall.keyed] == [
        {"type": "keys", "text": "tafel"},
        {"type": "press", "button": "next", "held": False, "by_space_bar": True},
        {"type": "keys", "text": "h8v\n"},
    ]


def typed(hall):
    return "".join(body["text"] for _token, body in hall.keyed)


def test_a_slow_hall_gets_every_key(hall, link, view, tmp_path):
    (tmp_path / "token").write_text("token")
    hall.answer = (200, TypeAdapter(WallView).dump_json(view))
    eventually(lambda: link.latest() == (view, False))
    hall.has_saved.clear()
    link.send(Keys("1"))
    eventually(lambda: hall.keyed)
    link.send(Keys("2"))
    eventually(lambda: link.latest() == (view, True))
    time.sleep(0.3)
    hall.has_saved.set()
    link.send(Keys("8\n"))
    eventually(lambda: typed(hall) == "128\n")


def test_after_a_lost_key_the_rest_of_the_entry_is_dropped_and_the_hall_is_told(
    hall, link, tmp_path
):
    (tmp_path / "token").write_text("token")
    hall.answer = up = (503, b'{"title": "Up"}')
    eventually(lambda: not link.latest()[1])
    link.send(Keys("1"))
    eventually(lambda: hall.keyed)
    hall.answer = None
    eventually(lambda: link.latest()[1])
    link.send(Keys("2"))
    eventually(link._outbox.empty)
    link.send(Keys("8\n"))
    hall.answer = up
    eventually(lambda: typed(hall) == "1" + LOST)
    link.send(Keys("128\n"))
    eventually(lambda: typed(hall) == "1" + LOST + "128\n")


def test_without_the_token_keys_are_dropped_and_the_wall_goes_on(hall, link):
    hall.answer = (503, b'{"title": "Before"}')
    eventually(lambda: not link.latest()[1])
    link.send(Press(Button.NEXT))
    for title in ("Between", "After"):
        hall.answer = (503, json.dumps({"title": title}).encode())
        eventually(lambda title=title: link.latest()[0].title == title)
    assert not hall.keyed
