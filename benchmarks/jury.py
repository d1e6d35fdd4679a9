"""A kiosk on simulated hardware, for the benchmarks of the jury's desk."""

import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from kiosk.cli.run import favour_the_writer
from kiosk.cli.wiring import Kiosk, World, open_kiosk
from kiosk.demo.hardware import SimulatedHardware
from kiosk.hall.requests import Answer, Command, Request, StartGame
from kiosk.hall.writer import Hall
from kiosk.settings import Settings
from kiosk.settings.devices import DeviceSettings
from kiosk.settings.game import GameSettings
from kiosk.support.files import DataFolder

OUTSIDE = Path(__file__).parents[2] / "shared" / "data"


@contextmanager
def running_kiosk(
    folder: Path, game: GameSettings, sheet_scanner: str = "off"
) -> Iterator[tuple[Kiosk, SimulatedHardware]]:
    """With a game started."""
    devices = DeviceSettings(
        speaker=False, scanner="off", camera="off", sheet_scanner=sheet_scanner
    )
    settings = Settings(game=game, devices=devices)
    with closing(SimulatedHardware(settings.pins)) as hardware:
        world = World(time.monotonic, Random(1), lambda: hardware.header, simulated=True)
        with open_kiosk(DataFolder(folder), settings, world) as kiosk:
            favour_the_writer()
            do(kiosk.hall, StartGame())
            yield kiosk, hardware


@contextmanager
def browser_at_desk(kiosk: Kiosk) -> Iterator[Page]:
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=shutil.which("chromium"))) as browser,
    ):
        # Playwright waits by evaluating text, which the console forbids.
        page = browser.new_page(bypass_csp=True, viewport={"width": 1280, "height": 800})
        page.goto(kiosk.urls[0])
        page.fill("input[type=password]", kiosk.access.fresh_pin)
        page.keyboard.press("Enter")
        yield page


def do(hall: Hall, *todo: Command) -> None:
    for command in todo:
        reply = hall.submit(Request(command))
        if reply.answer is not Answer.DONE:
            raise RuntimeError(f"{command}: {reply.text}")


def wait_until(hall: Hall, scene: str) -> None:
    while hall.wall().scene != scene:
        time.sleep(0.05)
