"""The base of all devices.

A fault is reported through a device's health, and never stops a game.
"""

import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from kiosk.support.i18n import _

AUTO = "auto"
OFF = "off"
# The seconds to wait for the first attempt to open a device.
FIRST_TRY_SECONDS = 10


class State(StrEnum):
    OK = "ok"
    MISSING = "missing"
    DISABLED = "disabled"


@dataclass(frozen=True)
class Health:
    state: State
    # For a working device, what was found, such as "GPIO 17". For a faulty device, what is wrong
    # and what to do about it.
    detail: str = ""

    @property
    def label(self) -> str:
        labels = {State.OK: _("ok"), State.MISSING: _("missing"), State.DISABLED: _("disabled")}
        return labels[self.state]


class Device(Protocol):
    @property
    def health(self) -> Health: ...

    def close(self) -> None: ...


class MissingError(Exception):
    """The device cannot be used. The text says why, and what to do."""


@dataclass(frozen=True)
class Absent:
    """A placeholder for a device that is switched off or could not be opened."""

    health: Health

    def close(self) -> None:
        pass


class Reconnecting(ABC):
    """A device, served by its own thread, that may be plugged in and out while the kiosk runs."""

    retry_seconds = 1.0

    def __init__(self) -> None:
        self.health = Health(State.MISSING, _("It has not answered yet."))
        self.tried = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_trying, daemon=True)
        self._thread.start()

    @abstractmethod
    def _serve(self) -> None:
        """Runs the device until `_closing` is set.

        If it raises MissingError, it is called again later. If it returns, it is not called again.
        """

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _report(self, state: State, detail: str) -> None:
        self.health = Health(state, detail)
        self.tried.set()

    def _keep_trying(self) -> None:
        while not self._closing.is_set():
            try:
                return self._serve()
            except MissingError as error:
                self._report(State.MISSING, str(error))
            except Exception as error:
                self._report(State.MISSING, failure(error))
            self._closing.wait(self.retry_seconds)
        return None


def failure(error: Exception) -> str:
    return _("It failed ({cause}).", cause=str(error) or type(error).__name__)


def find_device(setting: str, folder: Path, pattern: str) -> Path | None:
    """Returns the device's path, or None if the device is absent.

    `setting` is either a path or "auto". With "auto", the first file in `folder` that matches
    `pattern` is taken.
    """
    if setting == AUTO:
        return min(folder.glob(pattern), default=None)
    return Path(setting) if Path(setting).exists() else None
