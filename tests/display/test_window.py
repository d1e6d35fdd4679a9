"""The real wall process, in a real window, with real keys."""

import os
import subprocess
import sys
import time

import pygame
import pytest
from pydantic import TypeAdapter

from kiosk.display.drawing.elements import paint
from kiosk.display.wall import Frame, Overrides, compose
from kiosk.hall.controls.buttons import REPEAT_SECONDS
from kiosk.slips.code import SlipCode
from kiosk.views.wall import WallView
from tests.running import Client, kiosk_process
from tests.support import eventually

# X11's codes of the keys themselves. Given a name, xdotool would switch Num Lock on by itself.
KEYPAD_2, KEYPAD_0 = "88", "90"


@pytest.fixture
def screen(monkeypatch, tmp_path):
    """Gives a function that tells whether the screen shows a frame, pixel for pixel."""

    def shows(frame):
        expected = pygame.Surface((1280, 720))
        paint(expected, compose(frame, expected.get_size()))
        seen = (tmp_path / "Xvfb_screen0").read_bytes()[-1280 * 720 * 4 :]
        actual = pygame.image.frombytes(seen, (1280, 720), "BGRA")
        return pygame.image.tobytes(actual, "RGB") == pygame.image.tobytes(expected, "RGB")

    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    command += ["-fbdir", str(tmp_path)]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as number:
            monkeypatch.setenv("DISPLAY", f":{number.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield shows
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

        def box():
            return client.json("api/wall")["box"]

        # As a scanner in keyboard mode types it.
        xdotool("type", "--delay", "2", f"{SlipCode(4, 1)}\r")
        assert eventually(lambda: box()["pending"])["player"] == 4
        client.log_in(kiosk.pin)
        assert client.json("api/desk")["scans"][0]["player"] == 4
        xdotool("key", KEYPAD_2, "Num_Lock", KEYPAD_0)
        eventually(lambda: box()["dots"] == 2)
        xdotool("key", "KP_Enter")
        assert eventually(lambda: box()["highest"])["player"] == 4
        then("laid", "type", "ta?fel h8 v\r")
        word = client.json("api/wall")["last_word"]
        assert (word["direction"], word["points"]) == ("V", 20)
        kiosk.kill()
        eventually(lambda: not windows())


def test_another_machine_shows_the_same_wall_and_says_when_it_has_lost_the_hall(screen, tmp_path):
    with kiosk_process("--wall", "none") as kiosk:
        view = TypeAdapter(WallView).validate_python(Client(kiosk.url).json("api/wall"))
        options = ["--url", kiosk.url, "--theme", "light", "--data", tmp_path / "elsewhere"]
        with subprocess.Popen([sys.executable, "-m", "kiosk", "display", *options]) as display:
            try:
                eventually(lambda: screen(Frame(view, overrides=Overrides("light"))))
                kiosk.kill()
                eventually(lambda: screen(Frame(view, is_lost=True, overrides=Overrides("light"))))
            finally:
                display.terminate()
        assert display.returncode == 0
    assert [file.name for file in (tmp_path / "elsewhere").iterdir()] == ["screen-key"]


@pytest.mark.parametrize("url", ["", "https://pi", "pi:99999", "http://[pi", "my pi"])
def test_a_wrong_address_is_refused(cli, url):
    code, _out, error = cli("display", "--url", url)
    assert (code, "is no address" in error) == (2, True)


def test_without_a_screen_it_says_so(cli):
    assert cli("display") == (2, "", "There is no screen to show the wall on.\n")
