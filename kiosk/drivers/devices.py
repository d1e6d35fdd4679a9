"""Manages all of a kiosk's devices.

A missing device is reported and retried. The other devices keep working.
"""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeVar

from kiosk.drivers.buzzer import Buzzer
from kiosk.drivers.device import (
    FIRST_TRY_SECONDS,
    Absent,
    Device,
    Health,
    MissingError,
    Reconnecting,
    State,
    failure,
)
from kiosk.drivers.lamps import Lamps
from kiosk.drivers.speaker import Speaker
from kiosk.support.i18n import _, later
from kiosk.support.presses import Button
from kiosk.support.signals import Signal
from kiosk.views.box import Mark

_Driver = TypeVar("_Driver")

_DISABLED = Absent(Health(State.DISABLED))


class Kind(Enum):
    BUZZER = later("Buzzer")
    BUTTONS = later("Buttons")
    LAMPS = later("Lamps")
    SPEAKER = later("Speaker")
    VOICE = later("Voice")
    SCANNER = later("Scanner")
    CAMERA = later("Camera")
    SHEET_SCANNER = later("Sheet scanner")
    WALL = later("Wall")

    @property
    def label(self) -> str:
        return _(self.value)

    @property
    def is_on_pins(self) -> bool:
        return self in (Kind.BUZZER, Kind.BUTTONS, Kind.LAMPS)


@dataclass(frozen=True)
class Plan:
    """Describes how to open a device.

    A device that is already open is reopened only if its new plan has different `settings`.
    """

    open: Callable[[], Device] = field(compare=False)
    settings: object = None


class Devices:
    """The kiosk's open devices.

    The lock is taken only to open or close devices, so sounding a signal never waits for it.
    """

    def __init__(self) -> None:
        # The devices that have worked at some time since the kiosk started.
        self.have_worked: set[Kind] = set()
        self._open: dict[Kind, Device] = {}
        self._plans: dict[Kind, Plan | None] = {}
        self._changing = threading.Lock()

    def use(self, plans: Mapping[Kind, Plan | None]) -> None:
        """Open each device whose plan has changed. A plan of None switches the device off."""
        with self._changing:
            changed = [
                kind
                for kind, plan in plans.items()
                if kind not in self._plans or plan != self._plans[kind]
            ]
            self._plans.update(plans)
            self._reopen(changed)

    def heal(self) -> None:
        """Retries the devices that could not be opened.

        A `Reconnecting` device needs no help, since it retries by itself.

        This method also moves the speaker and the voice to another sound output if needed.
        """
        with self._changing:
            speaker = self._open.get(Kind.SPEAKER)
            if isinstance(speaker, Speaker) and speaker.should_reopen:
                self._reopen([kind for kind in (Kind.SPEAKER, Kind.VOICE) if kind in self._plans])
            for kind, device in list(self._open.items()):
                if isinstance(device, Absent):
                    self._open_as_planned(kind)

    def healths(self) -> dict[Kind, Health]:
        healths = {kind: self._open[kind].health for kind in Kind if kind in self._open}
        self.have_worked |= {kind for kind, health in healths.items() if health.state is State.OK}
        return healths

    def find(self, driver: type[_Driver]) -> _Driver | None:
        """The device of this class, if it is open now."""
        return next((each for each in list(self._open.values()) if isinstance(each, driver)), None)

    def sound(self, signal: Signal) -> None:
        self._try(Kind.BUZZER, Buzzer, lambda buzzer: buzzer.sound(signal))
        self._try(Kind.SPEAKER, Speaker, lambda speaker: speaker.sound(signal))

    def chime(self, mark: Mark) -> None:
        """Plays a feedback tone on the speaker.

        The buzzer is never used, since players would take any beep from it for a signal.
        """
        self._try(Kind.SPEAKER, Speaker, lambda speaker: speaker.chime(mark))

    def light(self, buttons: frozenset[Button]) -> None:
        self._try(Kind.LAMPS, Lamps, lambda lamps: lamps.light(buttons))

    def wait_until_tried(self) -> None:
        for device in list(self._open.values()):
            if isinstance(device, Reconnecting):
                device.tried.wait(FIRST_TRY_SECONDS)

    def close(self) -> None:
        self.use(dict.fromkeys(self._plans))

    def _reopen(self, kinds: list[Kind]) -> None:
        # Close all changed devices before opening any, since two of them may have swapped pins.
        for kind in reversed(kinds):
            self._close(kind)
        for kind in kinds:
            self._open_as_planned(kind)

    # Catch every exception here. GPIO and sound libraries raise their own types, and none of those
    # may stop a game.

    def _open_as_planned(self, kind: Kind) -> None:
        plan = self._plans[kind]
        try:
            self._open[kind] = plan.open() if plan else _DISABLED
        except MissingError as error:
            self._open[kind] = Absent(Health(State.MISSING, str(error)))
        except Exception as error:
            self._open[kind] = Absent(Health(State.MISSING, failure(error)))

    def _try(self, kind: Kind, driver: type[_Driver], act: Callable[[_Driver], None]) -> None:
        if isinstance(device := self._open.get(kind), driver):
            try:
                act(device)
            except Exception as error:
                self._close(kind, Absent(Health(State.MISSING, failure(error))))

    def _close(self, kind: Kind, instead: Absent = _DISABLED) -> None:
        device, self._open[kind] = self._open.get(kind, instead), instead
        with suppress(Exception):
            device.close()
