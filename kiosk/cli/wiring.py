"""Builds a running kiosk from its parts. No other module does that."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from queue import SimpleQueue
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from kiosk.cli.device_plans import Hooks, WallMode, open_devices, wall_plan
from kiosk.console.access import Access
from kiosk.console.app import create_app
from kiosk.console.server import listen, serving
from kiosk.console.services import Services
from kiosk.display.screen import WallPictures
from kiosk.drivers.camera_feed import camera_resting
from kiosk.drivers.devices import Devices
from kiosk.drivers.gpio import open_header
from kiosk.drivers.sheet_scanner import has_sheet_scanner, is_scanning, start_scanning
from kiosk.drivers.voice.voice import Voice
from kiosk.hall.camera.intake import CameraIntake
from kiosk.hall.camera.pile import PileIntake
from kiosk.hall.machine import MachineJob
from kiosk.hall.opening import open_hall
from kiosk.hall.requests import Configure, Request
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.writer import Hall
from kiosk.settings import Settings
from kiosk.settings.saving import LiveSettings
from kiosk.store.lock import only_kiosk
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.privacy import keep_private
from kiosk.support.processes import keep_memory_small
from kiosk.upkeep.addresses import LOOPBACK, addresses, everywhere, own_host, url
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.label import Label
from kiosk.upkeep.backups.restoring import refuse_damaged_store
from kiosk.upkeep.menu_jobs import MenuJobs
from kiosk.upkeep.upkeep import Upkeep

if TYPE_CHECKING:
    from gpiozero import Factory


@dataclass(frozen=True)
class World:
    """The clock, randomness and GPIO pins: real ones, unless a simulation passes its own."""

    now: Callable[[], float] = time.monotonic
    random: Random = field(default_factory=SystemRandom)
    open_header: Callable[[], "Factory"] = open_header
    simulated: bool = False
    # Sets the system clock and switches the computer off. Only an installed kiosk has one.
    appliance: Appliance | None = None
    # Tells systemd's watchdog that the writer is alive.
    beat: Callable[[], None] = lambda: None
    # Returns the seconds since 1970, which give the date. Turns are timed with the monotonic `now`
    # instead.
    clock: Callable[[], float] = time.time

    @property
    def serves(self) -> Callable[[str], bool]:
        """A function that says whether the console may answer on a given IP address of ours."""
        return self.appliance.networks.serves if self.appliance else everywhere


@dataclass(frozen=True)
class Kiosk:
    hall: Hall
    devices: Devices
    upkeep: Upkeep
    camera: CameraIntake
    access: Access
    port: int
    urls: list[str]


@contextmanager
def open_kiosk(
    data: DataFolder,
    settings: Settings,
    world: World,
    host: str = LOOPBACK,
    port: int = 0,
    wall: WallMode = "none",
    restored: Label | None = None,
) -> Iterator[Kiosk]:
    """Opens a kiosk for the duration of the `with` block.

    The lock, the port and the store are opened first. If one of them fails, no device is touched.
    `restored` is the label of the backup that was just restored, if any.
    """
    keep_memory_small()
    with ExitStack() as opened:
        opened.enter_context(only_kiosk(data.lock))
        keep_private(data)
        listener = opened.enter_context(listen(host, port))
        bound, port = listener.getsockname()[:2]
        access = Access(data.access)
        save_wall_token(data, access)
        live = LiveSettings(data, settings)
        refuse_damaged_store(data)

        devices = Devices()
        menu_queue: SimpleQueue[MachineJob | None] = SimpleQueue()
        around = Surroundings(
            now=world.now,
            random=world.random,
            simulated=world.simulated,
            sound=devices.sound,
            chime=devices.chime,
            beat=world.beat,
            start_job=menu_queue.put,
            has_sheet_scanner=partial(has_sheet_scanner, devices),
            is_scanning=partial(is_scanning, devices),
            scan_pile=partial(start_scanning, devices),
            today=lambda: date.fromtimestamp(world.clock()),
        )
        hall = opened.enter_context(open_hall(data, settings, around))
        found_at = partial(addresses, bound, port, world.serves)
        upkeep = Upkeep(
            data, hall, devices, live, found_at, world.appliance, world.now, world.clock
        )
        live.follow(lambda changed: hall.submit(Request(Configure(changed))))
        camera = CameraIntake(hall)
        pile = PileIntake(hall, camera, partial(camera_resting, devices))
        hooks = Hooks(
            world.open_header,
            world.now,
            upkeep.devices.hear,
            camera.see,
            lambda folder: Voice(hall.wall, data.path / folder),
            pile.take,
        )
        live.follow(opened.enter_context(open_devices(devices, hooks)))
        devices.use(wall_plan(wall, own_host(bound), port, access.wall_token))
        opened.enter_context(upkeep.running())
        if restored:
            upkeep.tell_restored(restored)
        menu_jobs = MenuJobs(data, live, upkeep, lambda pin: access.check(pin, "the box"))
        opened.enter_context(menu_jobs.taking(menu_queue))
        pictures = opened.enter_context(closing(WallPictures()))
        services = Services(
            hall=hall,
            access=access,
            devices=devices,
            upkeep=upkeep,
            camera=camera,
            pile=pile,
            picture_of=pictures.of,
            data=data,
            settings=lambda: live.current,
            change_settings=live.change,
        )
        opened.enter_context(serving(create_app(services), listener, world.serves))
        urls = list(dict.fromkeys([url(own_host(bound), port), *found_at()]))
        yield Kiosk(hall, devices, upkeep, camera, access, port, urls)


def save_wall_token(data: DataFolder, access: Access) -> None:
    """Saves the token with which `kiosk display` may send its keystrokes to the kiosk.

    A failure to save, as on a full disk, is ignored. The token saved earlier is still valid.
    """
    with suppress(OSError):
        write_whole(data.wall_token, access.wall_token.encode(), mode=0o600)
