"""Work on pictures that the console asks for, in a process that ends with it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import TypeVar

from kiosk.console.services import Services
from kiosk.drivers.camera_feed import CameraFeed
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.processes import reporting_child, without_library_chatter

_Result = TypeVar("_Result")

_PATIENCE_SECONDS = 600


class Errands:
    """One at a time, and the camera rests meanwhile: a Pi has memory for one OpenCV."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._busy = threading.Lock()

    def run(self, job: Callable[..., Iterator[_Result]], *arguments: object) -> list[_Result]:
        if not self._busy.acquire(blocking=False):
            raise KioskError(_("The kiosk is busy with other pictures; try again in a moment."))
        with ExitStack() as stack:
            stack.callback(self._busy.release)
            if camera := self._services.devices.find(CameraFeed):
                stack.enter_context(camera.resting())
            pipe = stack.enter_context(reporting_child(_do, job, arguments))
            try:
                answer = pipe.recv() if pipe.poll(_PATIENCE_SECONDS) else None
            except EOFError:
                answer = None
        if isinstance(answer, list):
            return answer
        raise answer or KioskError(_("The kiosk could not process these pictures."))


def _do(pipe: Connection, job: Callable[..., Iterator[object]], arguments: tuple[object]) -> None:
    try:
        with without_library_chatter():
            pipe.send(list(job(*arguments)))
    except KioskError as error:
        pipe.send(error)
