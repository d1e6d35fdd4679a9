"""The wall as the kiosk's main process knows it: a child to keep alive. It loads no pygame."""

import multiprocessing
import os
from multiprocessing.connection import Connection

from kiosk.drivers.device import MissingError, Reconnecting, State
from kiosk.i18n import _
from kiosk.processes import start_child, stop_child
from kiosk.views import WallView

_POLL_SECONDS = 0.1


class Screen(Reconnecting):
    """Shows the wall of the hall at this address, and opens it again if it is closed."""

    def __init__(self, host: str, port: int, token: str, fullscreen: bool) -> None:
        self._arguments = (host, port, token, fullscreen)
        super().__init__()

    def _serve(self) -> None:
        receiver, sender = multiprocessing.Pipe(duplex=False)
        with receiver:
            with sender:
                child = start_child(_run_wall, sender, *self._arguments)
            try:
                self._watch(receiver)
            except EOFError:
                raise MissingError(_("The wall was closed, and opens again.")) from None
            finally:
                stop_child(child)

    def _watch(self, wall: Connection) -> None:
        while not self._closing.is_set():
            if wall.poll(_POLL_SECONDS):
                if not wall.recv():
                    self._report(State.MISSING, no_screen())
                    return
                self._report(State.OK, "")


def no_screen() -> str:
    return _("No screen found; the console shows the wall's picture.")


def probe_screen() -> bool:
    """For a worker: SDL may crash or chatter while it looks."""
    from kiosk.display.window import has_screen

    saved = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    try:
        return has_screen()
    finally:
        os.dup2(saved, 2)


def wall_picture(view: WallView) -> bytes:
    """The wall as a PNG for the console. For a worker."""
    from kiosk.display.wall import picture

    return picture(view, (1280, 720))


def _run_wall(parent: Connection, host: str, port: int, token: str, fullscreen: bool) -> None:
    from kiosk.display.link import HallLink
    from kiosk.display.window import show_wall

    found = probe_screen()
    parent.send(found)
    if found:
        show_wall(HallLink(host, port, token), fullscreen)
