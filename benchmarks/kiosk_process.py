"""A kiosk in a process of its own, so that the benchmark's own work is not measured."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from random import Random

from benchmarks.console import Client
from kiosk.cli.run import favour_the_writer
from kiosk.cli.wiring import Kiosk, World, open_kiosk
from kiosk.demo.hardware import SimulatedHardware
from kiosk.settings import Settings
from kiosk.support.files import DataFolder


@contextmanager
def started(module: str, *arguments: object, **environment: str) -> Iterator[subprocess.Popen[str]]:
    """Runs the module's `in_the_kiosk`. With -m, each of its children would import the module."""
    program = f"from benchmarks.{module} import in_the_kiosk; in_the_kiosk{arguments!r}"
    quiet = {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(
        [sys.executable, "-c", program],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | quiet | environment,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def announced_kiosk(
    folder: str, settings: Settings, now: Callable[[], float], with_wall: bool = False
) -> Iterator[tuple[Kiosk, SimulatedHardware]]:
    """A kiosk on simulated pins. It prints one line, which tells `busy_consoles` how to log in."""
    with closing(SimulatedHardware(settings.pins)) as hardware:
        devices = settings.devices.model_copy(update={"scanner": hardware.scanner_port})
        with open_kiosk(
            DataFolder(Path(folder)),
            settings.model_copy(update={"devices": devices}),
            World(now, Random(1), lambda: hardware.header, simulated=True),
            wall="fullscreen" if with_wall else "none",
        ) as kiosk:
            favour_the_writer()
            kiosk.devices.wait_until_tried()
            print(kiosk.urls[0], kiosk.access.fresh_pin, flush=True)
            yield kiosk, hardware


@contextmanager
def busy_consoles(
    announcement: str, habits: Sequence[Callable[[Client], object]], pause: float
) -> Iterator[list[int]]:
    """Repeats each of the functions on a console of its own, and counts the repeats."""
    url, pin = announcement.split()
    stopping, counts = threading.Event(), [0] * len(habits)

    def repeat(index: int) -> None:
        client = Client(url)
        client.log_in(pin)
        while not stopping.wait(pause):
            # The kiosk stops before its consoles do, so their last requests fail.
            with suppress(OSError, HTTPException, ValueError):
                habits[index](client)
                counts[index] += 1

    threads = [threading.Thread(target=repeat, args=(index,)) for index in range(len(habits))]
    for thread in threads:
        thread.start()
    try:
        yield counts
    finally:
        stopping.set()
        for thread in threads:
            thread.join()


def looking_at(path: str) -> Callable[[Client], None]:
    def look(client: Client) -> None:
        if (status := client.fetch(path)[0]) != 200:
            raise ValueError(f"{path} gives {status}")

    return look
