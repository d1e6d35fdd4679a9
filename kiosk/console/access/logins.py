"""The browsers that are logged in. Each has its own token, which lasts for twelve hours.

A Pi without a clock battery boots with an old date, which jumps when someone corrects it. A login's
age is therefore measured with the machine's uptime. The date is used only for a login from before
the last reboot.
"""

import hmac
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from kiosk.support.files import write_whole

LOGIN_SECONDS = 12 * 3600
MOST_LOGINS = 200


class Moment(BaseModel):
    # An id that is different for each boot of the machine.
    boot: str
    # The seconds since that boot, including any time spent suspended.
    uptime: float
    # Seconds since 1970, as far as the machine knows.
    date: float


def this_moment() -> Moment:
    return Moment(boot=_boot_id(), uptime=time.clock_gettime(time.CLOCK_BOOTTIME), date=time.time())


@cache
def _boot_id() -> str:
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip()


class _Stored(BaseModel):
    # The id of the boot during which the file was written.
    boot: str = ""
    # The time at which each login began, keyed by its token's digest. The oldest comes first.
    logins: dict[str, Moment] = {}


class Logins:
    """The valid logins.

    A token is not saved itself, only its HMAC under `secret`. So a new `secret` ends every login.
    """

    def __init__(
        self, path: Path | None, secret: str, now: Callable[[], Moment] = this_moment
    ) -> None:
        self._path, self._secret, self._now = path, secret, now
        self._lock = threading.Lock()
        stored = _load(path)
        self._logins = stored.logins
        if stored.logins and stored.boot != now().boot:
            # The machine has rebooted. Keep only the logins that began during the previous boot. A
            # Pi may boot with the same date every time, so the date alone would never end an old
            # login.
            self._keep({key: at for key, at in stored.logins.items() if at.boot == stored.boot})

    def begin(self) -> str:
        """Starts a new login, and returns its token."""
        token = secrets.token_hex(32)
        with self._lock:
            live = [(key, at) for key, at in self._logins.items() if self._is_recent(at)]
            live.append((self._digest(token), self._now()))
            self._keep(dict(live[-MOST_LOGINS:]))
        return token

    def end(self, token: str) -> None:
        ended = self._digest(token)
        with self._lock:
            if ended in self._logins:
                self._keep({key: at for key, at in self._logins.items() if key != ended})

    def is_live(self, token: str) -> bool:
        began = self._logins.get(self._digest(token))
        return began is not None and self._is_recent(began)

    def _is_recent(self, began: Moment) -> bool:
        now = self._now()
        if now.boot == began.boot:
            return now.uptime - began.uptime < LOGIN_SECONDS
        # The login began before this boot. It is therefore at least as old as the uptime, even if
        # the date says otherwise.
        return max(now.uptime, now.date - began.date) < LOGIN_SECONDS

    def _digest(self, token: str) -> str:
        return hmac.new(self._secret.encode(), token.encode(), "sha256").hexdigest()

    def _keep(self, logins: dict[str, Moment]) -> None:
        self._logins = logins
        if not self._path:
            return
        stored = _Stored(boot=self._now().boot, logins=logins)
        try:
            write_whole(self._path, stored.model_dump_json().encode(), mode=0o600)
        except OSError:
            # Saving failed, as on a full disk. Carry on, because logging in and out must still
            # work. Delete the outdated file, so that a restart cannot bring back an ended login.
            with suppress(OSError):
                self._path.unlink()


def _load(path: Path | None) -> _Stored:
    """Loads the saved logins. If the file is missing or damaged, everyone must log in again."""
    try:
        return _Stored.model_validate_json(path.read_bytes()) if path else _Stored()
    except (OSError, ValueError):
        return _Stored()
