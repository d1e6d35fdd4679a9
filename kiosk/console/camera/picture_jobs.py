"""Work on pictures that the console asks for, in a process that ends with it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from kiosk.camera.jobs import all_results
from kiosk.console.services import Services
from kiosk.drivers.camera_feed import CameraFeed
from kiosk.support.i18n import later
from kiosk.support.jobs import JobRunner, Limits

_Result = TypeVar("_Result")

# OpenCV and numpy reserve memory for each core, which counts even if they never use it.
_LIMITS = Limits(megabytes=4000)
_BUSY = later("The kiosk is busy with other pictures; try again in a moment.")


class PictureJobs:
    """One job at a time, and the camera rests meanwhile: a Pi has memory for one OpenCV."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._runner = JobRunner(_LIMITS, busy=_BUSY, around_each_job=self._camera_resting)

    def run(self, job: Callable[..., Iterator[_Result]], *arguments: object) -> list[_Result]:
        return self._runner.run(all_results, job, *arguments)

    def _camera_resting(self) -> AbstractContextManager[None]:
        camera = self._services.devices.find(CameraFeed)
        return camera.resting() if camera else nullcontext()
