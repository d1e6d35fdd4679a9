"""Access control: the PIN, the logins, and the screens on other machines that show the wall."""

import hashlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from werkzeug.security import check_password_hash

from kiosk.console.access.logins import Logins
from kiosk.console.access.pin import StoredPin, hashed_pin, load_pin, save_pin, stored_pin
from kiosk.console.access.screens import Screens
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

GUESSES_A_MINUTE_EACH = 5
GUESSES_A_MINUTE_IN_ALL = 30


class LostPinError(KioskError):
    pass


class Access:
    """Checks the PIN. Until the club chooses a PIN, each start generates a random `fresh_pin`.

    `path` is the file with the PIN's hash. `kiosk pin` may replace that file while the kiosk runs,
    so logins and screens are saved in separate files beside it. If `path` is None, nothing is read
    or saved.
    """

    def __init__(self, path: Path | None, now: Callable[[], float] = time.monotonic) -> None:
        self._path, self._now = path, now
        self._wrong_guesses: deque[tuple[float, str]] = deque()
        self._lock = threading.Lock()
        try:
            stored = load_pin(path) if path else StoredPin()
        except ValueError as error:
            raise LostPinError(
                _("{file} is damaged; set a PIN with: kiosk pin", file=path)
            ) from error
        self._use(stored)
        self.screens = Screens(path and path.with_name("screens.json"), now)
        # The wall's process sends this token, in place of a login, with the keys typed on its
        # keyboard. The token stays the same after a restart, so the keyboard works even if the disk
        # is too full to save the token again.
        self.wall_token = _digest(f"wall {stored.secret} {stored.pin_hash}")

    def change_pin(self, pin: str) -> None:
        """Sets a new PIN, which logs everyone out."""
        with self._lock:
            stored = stored_pin(pin)
            if self._path:
                save_pin(self._path, stored)
            self._use(stored)

    def check(self, pin: str, address: str) -> None:
        """Raises KioskError for a wrong PIN. After too many wrong guesses it refuses every PIN."""
        with self._lock:
            guesses = self._wrong_guesses
            while guesses and self._now() - guesses[0][0] > 60:
                guesses.popleft()
            own = sum(guesser == address for _when, guesser in guesses)
            if own >= GUESSES_A_MINUTE_EACH or len(guesses) >= GUESSES_A_MINUTE_IN_ALL:
                raise KioskError(_("Too many wrong PINs; wait a minute."))
            if not check_password_hash(self._pin_hash, "".join(pin.split())):
                guesses.append((self._now(), address))
                raise KioskError(_("That is not the PIN."))

    def _use(self, stored: StoredPin) -> None:
        self.logins = Logins(self._path and self._path.with_name("logins.json"), stored.secret)
        # Give each kiosk its own cookie name. Browsers share cookies between ports, so a demo on
        # the same machine would otherwise overwrite the real kiosk's cookie.
        self.cookie_name = "kiosk-" + _digest(f"cookie {stored.secret}")[:8]
        self.fresh_pin = "" if stored.pin_hash else f"{secrets.randbelow(10**6):06}"
        self._pin_hash = stored.pin_hash or hashed_pin(self.fresh_pin)


def choose_pin(path: Path, pin: str) -> None:
    """Saves a new PIN. It takes effect, and logs everyone out, at the kiosk's next start."""
    save_pin(path, stored_pin(pin))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
