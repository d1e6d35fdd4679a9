"""Makes a `Plan` for each device that the settings switch on. A plan says how to open it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal

from kiosk.camera.jobs import new_frame_reader
from kiosk.camera.sighting import FrameReport
from kiosk.display.screen import Screen
from kiosk.drivers.buttons import Buttons
from kiosk.drivers.buzzer import Buzzer
from kiosk.drivers.camera_feed import CameraFeed
from kiosk.drivers.device import OFF, Device
from kiosk.drivers.devices import Devices, Kind, Plan
from kiosk.drivers.lamps import Lamps
from kiosk.drivers.scanner import Scanners
from kiosk.drivers.sheet_scanner import SheetScanner, TakePile
from kiosk.drivers.speaker import Speaker
from kiosk.hall.requests import Input, Scanned
from kiosk.settings import Settings

if TYPE_CHECKING:
    from gpiozero import Factory

WallMode = Literal["window", "fullscreen", "none"]


@dataclass(frozen=True)
class Hooks:
    """What the devices need (the GPIO pins and a clock), and the callbacks for their input."""

    open_header: Callable[[], "Factory"]
    now: Callable[[], float]
    hear: Callable[[Input], None]
    see: Callable[[FrameReport], None] = lambda _glance: None
    # Opens the voice that reads aloud, given the folder with the club's recordings. This field is
    # None if there is no running hall, as in `kiosk doctor`.
    open_voice: Callable[[str], Device] | None = None
    take_pile: TakePile = lambda _sheets: None


@contextmanager
def open_devices(devices: Devices, hooks: Hooks) -> Iterator[Callable[[Settings], None]]:
    """Yields a function that takes settings, and opens or reopens the devices to match."""
    with ExitStack() as for_the_header, closing(devices):
        header = cache(lambda: for_the_header.enter_context(closing(hooks.open_header())))
        yield lambda settings: devices.use(_plans(settings, header, hooks))


def wall_plan(wall: WallMode, host: str, port: int, token: str) -> dict[Kind, Plan]:
    """Returns the plan that starts the wall's process, which is supervised like a device.

    If `wall` is "none", there is no plan. The health report then does not mention the wall, which
    may be running on another machine.
    """
    plan = Plan(lambda: Screen(host, port, token, wall == "fullscreen"))
    return {} if wall == "none" else {Kind.WALL: plan}


def _plans(
    settings: Settings, header: Callable[[], "Factory"], hooks: Hooks
) -> dict[Kind, Plan | None]:
    wanted, pins, hear, now = settings.devices, settings.pins, hooks.hear, hooks.now

    def plan(is_on: bool, depends_on: object, open_device: Callable[[], Device]) -> Plan | None:
        return Plan(open_device, depends_on) if is_on else None

    def on_scan(text: str, source: str) -> None:
        hear(Scanned(text, source))

    plans = {
        Kind.BUZZER: plan(wanted.buzzer, pins.buzzer, lambda: Buzzer(header(), pins.buzzer, now)),
        Kind.BUTTONS: plan(
            wanted.buttons, pins.buttons, lambda: Buttons(header(), pins.buttons, hear, now)
        ),
        Kind.LAMPS: plan(wanted.lamps, pins.lamps, lambda: Lamps(header(), pins.lamps)),
        Kind.SPEAKER: plan(
            wanted.speaker, wanted.sound_output, lambda: Speaker(wanted.sound_output)
        ),
        Kind.SCANNER: plan(
            wanted.scanner != OFF,
            (wanted.scanner, wanted.scanner_baud),
            lambda: Scanners(wanted.scanner, on_scan, baud=wanted.scanner_baud),
        ),
        Kind.CAMERA: plan(
            wanted.camera != OFF,
            wanted.camera,
            lambda: CameraFeed(wanted.camera, new_frame_reader, hooks.see),
        ),
        Kind.SHEET_SCANNER: plan(
            wanted.sheet_scanner != OFF,
            wanted.sheet_scanner,
            lambda: SheetScanner(wanted.sheet_scanner, hooks.take_pile),
        ),
    }
    # Add the voice after the speaker. Devices close in reverse order, and the voice needs the
    # speaker's mixer until it has closed.
    if open_voice := hooks.open_voice:
        folder = settings.wall.recordings
        plans[Kind.VOICE] = plan(
            settings.wall.voice,
            (folder, wanted.speaker, wanted.sound_output),
            lambda: open_voice(folder),
        )
    return plans
