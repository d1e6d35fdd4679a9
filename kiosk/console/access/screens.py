"""The screens on other machines that may show the wall.

Such a screen has a secret key. As long as the kiosk does not know that key, the screen shows a
short code. The jury types the code in the console, and from then on the key is known.
"""

import hashlib
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from kiosk.support.errors import KioskError
from kiosk.support.files import write_whole
from kiosk.support.i18n import _

LONGEST_NAME = 60
MOST_WAITING = 256

# A waiting screen polls every second. It is forgotten if it has not polled for this many seconds.
_FORGOTTEN_AFTER_SECONDS = 60


@dataclass(frozen=True)
class Screen:
    # The digest of the screen's secret key.
    id: str
    name: str
    # The screen's IP address at the time it was let in.
    address: str


@dataclass(frozen=True)
class _Waiting:
    id: str
    code: str
    asked_at: float


_SCREENS = TypeAdapter(tuple[Screen, ...])


class Screens:
    def __init__(self, path: Path | None, now: Callable[[], float]) -> None:
        self._path, self._now = path, now
        self._lock = threading.Lock()
        # The waiting screens, keyed by IP address so that one machine cannot fill the whole list.
        self._waiting: dict[str, _Waiting] = {}
        self.admitted = _load(path)

    def is_admitted(self, key: str) -> bool:
        wanted = _digest(key)
        return any(screen.id == wanted for screen in self.admitted)

    def code_for(self, key: str, address: str) -> str:
        """Returns the code that this screen must show, and that the jury types to let it in.

        The code stays the same as long as the screen keeps polling.
        """
        with self._lock:
            self._forget_silent_screens()
            earlier = self._waiting.get(address)
            if not earlier and len(self._waiting) >= MOST_WAITING:
                raise KioskError(_("Too many screens are waiting to be let in."))
            code = earlier.code if earlier and earlier.id == _digest(key) else self._unused_code()
            self._waiting[address] = _Waiting(_digest(key), code, self._now())
            return code

    def admit(self, code: str, name: str) -> None:
        """Lets in the screen that shows this code."""
        digits = "".join(code.split())
        with self._lock:
            self._forget_silent_screens()
            for address, waiting in self._waiting.items():
                if waiting.code == digits:
                    screen = Screen(waiting.id, " ".join(name.split())[:LONGEST_NAME], address)
                    self._keep((*self._all_but(screen.id), screen))
                    del self._waiting[address]
                    return
        raise KioskError(_("No screen shows this code. Look at the screen again."))

    def throw_out(self, screen_id: str) -> None:
        with self._lock:
            self._keep(self._all_but(screen_id))

    def _all_but(self, screen_id: str) -> tuple[Screen, ...]:
        return tuple(screen for screen in self.admitted if screen.id != screen_id)

    def _forget_silent_screens(self) -> None:
        since = self._now() - _FORGOTTEN_AFTER_SECONDS
        self._waiting = {
            address: each for address, each in self._waiting.items() if each.asked_at > since
        }

    def _unused_code(self) -> str:
        used = {each.code for each in self._waiting.values()}
        while (code := f"{secrets.randbelow(10**6):06}") in used:
            pass
        return code

    def _keep(self, admitted: tuple[Screen, ...]) -> None:
        if self._path:
            write_whole(self._path, _SCREENS.dump_json(admitted), mode=0o600)
        self.admitted = admitted


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _load(path: Path | None) -> tuple[Screen, ...]:
    """Loads the admitted screens. If the file is missing or damaged, they must be let in again."""
    try:
        return _SCREENS.validate_json(path.read_bytes()) if path else ()
    except (OSError, ValueError):
        return ()
