"""The PIN that keeps players out of the console."""

import hashlib
import re
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from pydantic import BaseModel, Field
from werkzeug import Response
from werkzeug.security import check_password_hash, generate_password_hash

from kiosk.support.errors import KioskError
from kiosk.support.files import write_whole
from kiosk.support.i18n import _

LOGIN_LASTS = timedelta(hours=12)
GUESSES_A_MINUTE_EACH = 5
GUESSES_A_MINUTE_IN_ALL = 30


class LostPinError(KioskError):
    pass


class _Stored(BaseModel):
    # The login cookie. It holds no time: a Pi without a clock battery does not know the date.
    secret: str = Field(default_factory=lambda: secrets.token_hex(32), min_length=32)
    pin_hash: str | None = None


class Access:
    """Until the club chooses a PIN, every start has a new one, in `fresh_pin`.

    Without a path nothing is read or saved.
    """

    def __init__(self, path: Path | None, now: Callable[[], float] = time.monotonic) -> None:
        self._path, self._now = path, now
        self._guesses: deque[tuple[float, str]] = deque()
        self._one_at_a_time = threading.Lock()
        self._take(_load(path) if path else _Stored())
        # For the keyboard at the wall, which has no login. The same after a restart, when the
        # disk may be too full to write another.
        self.wall_token = _derived("wall", self.login_token)

    def change_pin(self, pin: str) -> None:
        """Logs everyone out."""
        with self._one_at_a_time:
            stored = _with_pin(pin)
            if self._path:
                _save(self._path, stored)
            self._take(stored)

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

    def admit(self, response: Response) -> None:
        """Log in the browser that gets this response."""
        # Max-Age counts on the browser's clock, which is right where a Pi's may not be.
        response.set_cookie(
            self.cookie_name, self.login_token, LOGIN_LASTS, httponly=True, samesite="Strict"
        )

    def _take(self, stored: _Stored) -> None:
        self.login_token = stored.secret
        # Browsers share cookies between ports, and a demo may run beside the kiosk.
        self.cookie_name = "kiosk-" + _derived("cookie", stored.secret)[:8]
        self.fresh_pin = "" if stored.pin_hash else f"{secrets.randbelow(10**6):06}"
        self._pin_hash = stored.pin_hash or _hashed(self.fresh_pin)


def choose_pin(path: Path, pin: str) -> None:
    """The new secret that comes with it logs everyone out at the next start."""
    _save(path, _with_pin(pin))


def _with_pin(pin: str) -> _Stored:
    digits = "".join(pin.split())
    if not re.fullmatch("[0-9]{6,12}", digits):
        raise KioskError(_("A PIN has 6 to 12 digits."))
    return _Stored(pin_hash=_hashed(digits))


def _hashed(pin: str) -> str:
    # The default, scrypt, takes 32 MB for each login.
    return generate_password_hash(pin, "pbkdf2:sha256:100000")


def _derived(purpose: str, secret: str) -> str:
    return hashlib.sha256(f"{purpose} {secret}".encode()).hexdigest()


def _load(path: Path) -> _Stored:
    if not path.exists():
        _save(path, _Stored())
    try:
        return _Stored.model_validate_json(path.read_bytes())
    except ValueError as error:
        raise LostPinError(_("{file} is damaged; set a PIN with: kiosk pin", file=path)) from error


def _save(path: Path, stored: _Stored) -> None:
    write_whole(path, stored.model_dump_json().encode(), mode=0o600)
