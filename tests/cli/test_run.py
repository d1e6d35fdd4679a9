"""The real command, as a process."""

import os
import signal
import socket
import threading
import time
from contextlib import suppress
from http.client import HTTPException
from random import Random

import psutil

from tests.running import Client, kiosk_process
from tests.support import eventually, open_log


def test_without_screen_or_devices_it_says_so_and_carries_on(cli):
    with kiosk_process() as kiosk:
        assert "No screen found" in kiosk.said
        assert "Buttons: missing" in kiosk.said
        client = Client(kiosk.url)
        assert (client.json("api/wall")["simulated"], client.log_in(kiosk.pin)) == (False, 200)
        code, _out, err = cli("run", "--port", 0)
        assert (code, "already running" in err) == (2, True)
        assert "in use" in cli("doctor")[1]
        kiosk.terminate()
        assert (kiosk.wait(), kiosk.stderr.read()) == (0, "")


def test_a_port_in_use_is_one_sentence(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        sentence = f"Port {port} is in use; choose another with --port.\n"
        assert cli("run", "--port", port) == (2, "", sentence)


def test_without_the_cameras_libraries_only_the_camera_is_missing(data, tmp_path, monkeypatch):
    for module, library in (("cv2", "libGL.so.1"), ("pyzbar", "libzbar")):
        (tmp_path / f"{module}.py").write_text(f"raise ImportError('{library}')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    data.settings.write_text(f"[devices]\ncamera = '{tmp_path / 'cv2.py'}'")
    with kiosk_process() as kiosk:
        assert "Camera: missing. Install libzbar0 and libgl1" in kiosk.said
        client = Client(kiosk.url)
        client.log_in(kiosk.pin)
        assert client.fetch("wall.png")[0] == 200


def enter_slips_until_killed(client, acknowledged):
    with suppress(OSError, HTTPException, ValueError):
        for player in range(max(acknowledged, default=0) + 2, 9999):
            if client.send(type="slip", turn=1, player=player)["answer"] == "done":
                acknowledged.add(player)


def test_after_a_kill_nothing_acknowledged_is_lost_and_the_clock_is_paused(data):
    random, acknowledged, racks = Random(1), set(), set()
    client = Client("")
    for life in range(4):
        with kiosk_process("--wall", "none") as kiosk:
            client.url = kiosk.url
            if life == 0:
                client.log_in(kiosk.pin)
                while client.json("api/wall")["scene"] != "thinking":
                    client.send(type="press", button="next")
            else:
                assert client.json("api/wall")["clock"]["paused"]
                client.send(type="press", button="pause")
            racks.add(str(client.json("api/wall")["rack"]))
            count = len(acknowledged)
            jury = threading.Thread(target=enter_slips_until_killed, args=(client, acknowledged))
            jury.start()
            eventually(lambda count=count: len(acknowledged) > count)
            time.sleep(random.uniform(0, 0.3))
            kiosk.kill()
            jury.join()
    with open_log(data.store) as log:
        assert log.latest().game.turns[0].verdicts.keys() >= acknowledged
    assert len(racks) == 1


def test_a_sigterm_that_another_thread_receives_stops_the_kiosk_too(data):
    with kiosk_process("--wall", "none", "--data", data.path) as kiosk:
        threads = {thread.id for thread in psutil.Process(kiosk.pid).threads()}
        # Linux hands the signal to the thread whose id is given, if that thread can take it.
        os.kill(max(threads - {kiosk.pid}), signal.SIGTERM)
        assert kiosk.wait(30) == 0
