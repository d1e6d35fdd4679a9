"""systemd's side of sd_notify is played by a socket of the test's own."""

import os
import socket
import threading
from unittest.mock import Mock

import pytest

from kiosk.hall.evening import Evening
from kiosk.hall.requests import Request, StartGame
from kiosk.upkeep.service_manager import ServiceManager
from tests.running import Client, kiosk_process, simulated_kiosk
from tests.support import eventually


@pytest.fixture
def systemd(monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0kiosk-test-{os.getpid()}")
        listener.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", f"@kiosk-test-{os.getpid()}")
        yield listener


def until(systemd, word):
    while not (message := systemd.recv(1000).decode()).startswith(word):
        pass
    return message


def test_the_kiosk_is_ready_once_it_serves_then_beats_and_says_that_it_stops(systemd):
    with kiosk_process("--wall", "none") as kiosk:
        assert until(systemd, "READY=1") == f"READY=1\nSTATUS={kiosk.url}"
        assert Client(kiosk.url).fetch("api/wall")[0] == 200
        until(systemd, "WATCHDOG=1")
        kiosk.terminate()
        until(systemd, "STOPPING=1")
        assert kiosk.wait() == 0


def test_only_the_writer_beats_so_one_that_hangs_is_noticed(data, monkeypatch):
    beaters, hangs, released = [], threading.Event(), threading.Event()
    hang = Mock(side_effect=lambda _request: hangs.set() or released.wait())
    with simulated_kiosk(data, beat=lambda: beaters.append(threading.current_thread())) as kiosk:
        monkeypatch.setattr(Evening, "handle", hang)
        kiosk.hall.post(Request(StartGame()))
        hangs.wait()
        before = len(beaters)
        kiosk.hall.wake()
        Client(kiosk.url).fetch("api/wall")
        during = len(beaters)
        released.set()
        eventually(lambda: len(beaters) > before)
    assert (during, {thread.name for thread in beaters}) == (before, {"writer"})


def test_a_socket_that_is_full_or_gone_never_holds_up_the_writer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    manager = ServiceManager()
    manager.ready("nobody listens yet")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        for _message in range(2000):
            manager.ready("two\nlines")
        assert listener.recv(1000) == b"READY=1\nSTATUS=two lines"
