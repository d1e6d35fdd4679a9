"""The one place where the parts become a kiosk."""

import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Literal

from kiosk.cli.devices import Devices
from kiosk.console.access import Access
from kiosk.console.app import create_app
from kiosk.console.server import listen, serving
from kiosk.console.services import Services
from kiosk.display.screen import Screen, WallPictures
from kiosk.drivers.gpio import open_header
from kiosk.engine.game import Game
from kiosk.files import DataFolder, write_whole
from kiosk.hall.opening import open_hall
from kiosk.hall.requests import Command, Request
from kiosk.hall.surroundings import Surroundings
from kiosk.hall.writer import Hall
from kiosk.i18n import _
from kiosk.settings import Settings
from kiosk.settings.saving import LiveSettings
from kiosk.store.database import Database
from kiosk.store.lock import only_kiosk
from kiosk.store.log import EventLog

if TYPE_CHECKING:
    from gpiozero import Factory

LOOPBACK = "127.0.0.1"

_LOOPBACK_FOR_ANY = {"0.0.0.0": LOOPBACK, "::": "::1"}


@dataclass(frozen=True)
class World:
    """Time, chance and pins: the real ones, unless a simulation passes its own."""

    now: Callable[[], float] = time.monotonic
    random: Random = field(default_factory=SystemRandom)
    open_header: Callable[[], "Factory"] = open_header
    simulated: bool = False


@dataclass(frozen=True)
class Kiosk:
    hall: Hall
    devices: Devices
    access: Access
    urls: list[str]


@contextmanager
def open_kiosk(
    data: DataFolder,
    settings: Settings,
    world: World,
    host: str = LOOPBACK,
    port: int = 0,
    wall: Literal["window", "fullscreen", "none"] = "none",
) -> Iterator[Kiosk]:
    """Everything that can be refused is tried before any device is touched."""
    with ExitStack() as opened:
        opened.enter_context(only_kiosk(data.lock))
        listener = opened.enter_context(listen(host, port))
        access = Access(data.access)
        write_whole(data.wall_token, access.wall_token.encode(), mode=0o600)
        live = LiveSettings(data.settings, settings)
        devices = Devices(opened)
        around = Surroundings(world.now, world.random, world.simulated, devices.sound)
        hall = opened.enter_context(open_hall(data, settings, around))

        def post(command: Command) -> None:
            hall.post(Request(command))

        devices.open_all(settings, world.open_header, post, world.now)
        bound, port = listener.getsockname()[:2]
        own = _LOOPBACK_FOR_ANY.get(bound, bound)
        devices.add(
            _("Wall"),
            wall != "none",
            lambda: Screen(own, port, access.wall_token, wall == "fullscreen"),
        )
        pictures = opened.enter_context(closing(WallPictures()))
        services = Services(
            hall,
            access,
            devices.by_name,
            pictures.of,
            partial(_stored_game, data),
            data,
            lambda: live.current,
            live.change,
        )
        opened.enter_context(serving(create_app(services), listener))
        names = [f"[{own}]" if ":" in own else own]
        if bound in _LOOPBACK_FOR_ANY:
            names.append(f"{socket.gethostname().partition('.')[0]}.local")
        yield Kiosk(hall, devices, access, [f"http://{name}:{port}/" for name in names])


def _stored_game(data: DataFolder, game_id: int) -> Game | None:
    """On a connection of its own: the hall's belongs to the writer."""
    with closing(Database(data.store)) as database:
        stored = EventLog(database).load(game_id)
    return stored.game if stored else None
