"""A whole kiosk for tests: in this process on simulated hardware, or as the real command."""

import re
import subprocess
import sys
from contextlib import closing, contextmanager, nullcontext
from random import Random
from types import SimpleNamespace

from benchmarks.console import Client as Client
from kiosk.cli.wiring import World, open_kiosk
from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.settings import Settings
from kiosk.settings.devices import DeviceSettings, PinSettings
from kiosk.settings.game import GameSettings
from tests.shortcuts import quick_hall
from tests.support import ROOT


@contextmanager
def simulated_kiosk(
    data,
    camera="off",
    appliance=None,
    beat=lambda: None,
    quick=True,
    clock=World.clock,
    sheet_scanner="off",
    **game,
):
    """`game` has the game's settings.

    Without `words` the default list is cut short; see `quick_hall`. With `quick=False` the list
    is whole and the search runs in its real worker process.
    """
    time = SkippingTime()
    shortcuts = quick_hall(short_list="words" not in game) if quick else nullcontext()
    with shortcuts, closing(SimulatedHardware(PinSettings())) as hardware:
        devices = DeviceSettings(
            scanner=hardware.scanner_port,
            camera=str(camera),
            sheet_scanner=sheet_scanner,
            speaker=False,
        )
        settings = Settings(game=GameSettings(**game), devices=devices)
        world = World(time.now, Random(1), lambda: hardware.header, True, appliance, beat, clock)
        with open_kiosk(data, settings, world) as kiosk:
            kiosk.devices.wait_until_tried()
            yield SimpleNamespace(
                **vars(kiosk),
                url=kiosk.urls[0],
                pin=kiosk.access.fresh_pin,
                hardware=hardware,
                time=time,
            )


@contextmanager
def kiosk_process(*arguments):
    """`kiosk run`, once it says that it is running. It gets `url`, `pin` and what it `said`."""
    command = [sys.executable, "-m", "kiosk", "run", "--port", "0", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            process.said = ""
            while "Ctrl-C" not in process.said:
                line = process.stderr.readline()
                assert line, process.said
                process.said += line
            process.url = re.search(r"http://\S+", process.said)[0]
            process.pin = re.search(r"PIN: (\S+)", process.said)[1]
            yield process
        finally:
            process.kill()
