"""Opening the devices that the settings ask for. One that is missing is reported, no more."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache
from typing import TYPE_CHECKING

from kiosk.drivers.buttons import Buttons
from kiosk.drivers.buzzer import Buzzer
from kiosk.drivers.camera import Camera
from kiosk.drivers.device import (
    OFF,
    Absent,
    Device,
    Health,
    MissingError,
    Reconnecting,
    State,
    failure,
)
from kiosk.drivers.scanner import Scanner
from kiosk.drivers.speaker import Speaker
from kiosk.hall.requests import Command, Scanned
from kiosk.i18n import _
from kiosk.presses import Button
from kiosk.settings import Settings
from kiosk.signals import Signal

if TYPE_CHECKING:
    from gpiozero import Factory

_FIRST_TRY_SECONDS = 10


class Devices:
    """All the kiosk's devices, by the name that the jury reads."""

    def __init__(self, opened: ExitStack) -> None:
        self.by_name: dict[str, Device] = {}
        self._opened = opened

    def open_all(
        self,
        settings: Settings,
        open_header: Callable[[], "Factory"],
        post: Callable[[Command], None],
        now: Callable[[], float],
    ) -> None:
        wanted = settings.devices
        header = cache(lambda: self._opened.enter_context(closing(open_header())))
        pins = {button: getattr(settings.pins, button) for button in Button}
        self.add(_("Buzzer"), wanted.buzzer, lambda: Buzzer(header(), settings.pins.buzzer))
        self.add(_("Buttons"), wanted.buttons, lambda: Buttons(header(), pins, post, now))
        self.add(_("Speaker"), wanted.speaker, Speaker)
        self.add(
            _("Scanner"),
            wanted.scanner != OFF,
            lambda: Scanner(wanted.scanner, lambda text: post(Scanned(text))),
        )
        self.add(
            _("Camera"),
            wanted.camera != OFF,
            lambda: Camera(wanted.camera, lambda text: post(Scanned(text, by_camera=True))),
        )

    def add(self, name: str, wanted: bool, open_device: Callable[[], Device]) -> None:
        device: Device = Absent(Health(State.DISABLED))
        try:
            if wanted:
                device = self._opened.enter_context(closing(open_device()))
        except MissingError as error:
            device = Absent(Health(State.MISSING, str(error)))
        # GPIO and sound libraries raise errors of their own, and none may stop the evening.
        except Exception as error:
            device = Absent(Health(State.MISSING, failure(error)))
        self.by_name[name] = device

    def sound(self, signal: Signal) -> None:
        for name, device in list(self.by_name.items()):
            if isinstance(device, Buzzer | Speaker):
                try:
                    device.sound(signal)
                except Exception as error:
                    self.by_name[name] = Absent(Health(State.MISSING, failure(error)))

    def wait_until_tried(self) -> None:
        for device in self.by_name.values():
            if isinstance(device, Reconnecting):
                device.tried.wait(_FIRST_TRY_SECONDS)
