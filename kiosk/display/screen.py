"""Lets the main process start the wall and get screenshots of it.

Child processes do the drawing.
"""

import threading
from multiprocessing.connection import Connection

from kiosk.drivers.device import MissingError, Reconnecting, State
from kiosk.support.i18n import _
from kiosk.support.jobs import Worker
from kiosk.support.processes import reporting_child
from kiosk.views.wall import WallView

# The seconds between two searches for a screen. Each search starts a process, so the wait is long.
LOOK_AGAIN_SECONDS = 15.0

_POLL_SECONDS = 0.1


class Screen(Reconnecting):
    """Shows the wall of the hall at `host` and `port`. It reopens the window if that is closed."""

    def __init__(self, host: str, port: int, token: str, fullscreen: bool) -> None:
        self._arguments = (host, port, token, fullscreen)
        super().__init__()

    def _serve(self) -> None:
        self.retry_seconds = Reconnecting.retry_seconds
        with reporting_child(_run_wall, *self._arguments) as wall:
            try:
                self._watch(wall)
            except EOFError:
                raise MissingError(_("The wall was closed, and opens again.")) from None

    def _watch(self, wall: Connection) -> None:
        while not self._closing.is_set():
            if wall.poll(_POLL_SECONDS):
                if not wall.recv():
                    self.retry_seconds = LOOK_AGAIN_SECONDS
                    raise MissingError(no_screen())
                self._report(State.OK, "")


def no_screen() -> str:
    return _("No screen found; the console shows the wall's picture.")


class WallPictures:
    """Provides the wall as a PNG for the console.

    A worker process draws it, and all callers share the picture.
    """

    def __init__(self) -> None:
        self._worker = Worker()
        self._one_at_a_time = threading.Lock()
        self._last: tuple[WallView, bytes] | None = None

    def of(self, view: WallView) -> bytes:
        with self._one_at_a_time:
            if self._last is None or self._last[0] != view:
                self._last = view, self._worker.submit(_picture, view).result()
            return self._last[1]

    def close(self) -> None:
        self._worker.close()


def _picture(view: WallView) -> bytes:
    from kiosk.display.wall import picture

    return picture(view, (1280, 720))


def _run_wall(parent: Connection, host: str, port: int, token: str, fullscreen: bool) -> None:
    from kiosk.display.link import HallLink
    from kiosk.display.window import has_screen, show_wall

    found = has_screen()
    parent.send(found)
    if found:
        show_wall(HallLink(host, port, token), "fullscreen" if fullscreen else "window")
