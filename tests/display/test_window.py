"""The real wall process, in a real window, with real keys."""

import os
import subprocess
import time

import pytest

from kiosk.hall.press_guard import REPEAT_SECONDS
from kiosk.slips.code import SlipCode
from tests.running import Client, kiosk_process
from tests.support import eventually


@pytest.fixture
def screen(monkeypatch):
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as number:
            monkeypatch.setenv("DISPLAY", f":{number.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield
        server.terminate()


def xdotool(*arguments):
    return subprocess.run(
        ["xdotool", *arguments], capture_output=True, text=True, check=False
    ).stdout


def windows():
    return xdotool("search", "--onlyvisible", "--class", ".").split()


@pytest.mark.usefixtures("screen")
def test_a_turn_with_only_the_walls_keyboard():
    with kiosk_process() as kiosk:
        client = Client(kiosk.url)
        xdotool("windowfocus", "--sync", eventually(windows)[0])

        def then(scene, *keys):
            time.sleep(REPEAT_SECONDS)
            xdotool(*keys)
            eventually(lambda: client.json("api/wall")["scene"] == scene)

        then("ready", "key", "space")
        then("rack", "type", "ta?e lsk\r")
        then("thinking", "key", "space")
        then("thinking", "key", "F2")
        eventually(lambda: client.json("api/wall")["clock"]["paused"])
        then("collecting", "keydown", "space")
        xdotool("keyup", "space")
        then("collecting", "type", f"{SlipCode(4, 1)}\r")
        then("laid", "type", "tafel h8 v\r")
        assert client.json("api/wall")["last_word"]["direction"] == "V"
        client.log_in(kiosk.pin)
        assert client.json("api/console")["scans"][0]["player"] == 4
        kiosk.kill()
        eventually(lambda: not windows())
