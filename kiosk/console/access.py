"""The PIN that keeps players out of the console."""

import hashlib
import re
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, Field
from werkzeug.security import check_password_hash, generate_password_hash

from kiosk.errors import KioskError
from kiosk.files import write_whole
from kiosk.i18n import _

GUESSES_A_MINUTE_EACH = 5
GUESSES_A_MINUTE_IN_ALL = 30


class _Stored(BaseModel):
    # The login cookie. It holds no time: a Pi without a clock battery does not know the date.
    secret: str = Field(default_factory=lambda: secrets.token_hex(32), min_length=32)
    pin_hash: str | None = None


class Access:
    """Until the club chooses a PIN, every start has a new one, in `fresh_pin`."""

    def __init__(self, path: Path, now: Callable[[], float] = time.monotonic) -> None:
        stored = _load(path)
        self.login_token = stored.secret
        # Browsers share cookies between ports, and a demo may run beside the kiosk.
        self.cookie_name = f"kiosk-{hashlib.sha256(stored.secret.encode()).hexdigest()[:8]}"
        # For the keyboard at the wall, which has no login.
        self.wall_token = secrets.token_urlsafe()
        self.fresh_pin = "" if stored.pin_hash else f"{secrets.randbelow(10**6):06}"
        self._pin_hash = stored.pin_hash or generate_password_hash(self.fresh_pin)
        self._now = now
        self._guesses: deque[tuple[float, str]] = deque()
        self._one_at_a_time = threading.Lock()

    def check(self, pin: str, address: str) -> None:
        """Raises KioskError for a wrong PIN, and for any PIN after too many wrong ones."""
        with self._one_at_a_time:
            while self._guesses and self._now() - self._guesses[0][0] > 60:
                self._guesses.popleft()
            own = sum(guesser == address for _when, guesser in self._guesses)
            if own >= GUESSES_A_MINUTE_EACH or len(self._guesses) >= GUESSES_A_MINUTE_IN_ALL:
                raise KioskError(_("Too many wrong PINs; wait a minute."))
            if not check_password_hash(self._pin_hash, "".join(pin.split())):
                self._guesses.append((self._now(), address))
                raise KioskError(_("That is not the PIN."))


def choose_pin(path: Path, pin: str) -> None:
    """The new secret that comes with it logs everyone out at the next start."""
    if not re.fullmatch("[0-9]{6,12}", pin):
        raise KioskError(_("A PIN has 6 to 12 digits."))
    _save(path, _Stored(pin_hash=generate_password_hash(pin)))


def _load(path: Path) -> _Stored:
    if not path.exists():
        _save(path, _Stored())
    try:
        return _Stored.model_validate_json(path.read_bytes())
    except ValueError as error:
        raise KioskError(_("{file} is damaged; set a PIN with: kiosk pin", file=path)) from error


def _save(path: Path, stored: _Stored) -> None:
    write_whole(path, stored.model_dump_json().encode(), mode=0o600)
