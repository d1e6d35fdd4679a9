"""Allows only one kiosk per data folder, since two would mix their events in one game's log."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


class AlreadyRunningError(KioskError):
    pass


@contextmanager
def only_kiosk(path: Path) -> Iterator[None]:
    """Holds the folder's lock for the block. The kernel releases it if the process crashes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AlreadyRunningError(
                _("A kiosk is already running on {folder}.", folder=path.parent)
            ) from None
        yield
