"""Runs the console's image processing, each job in a new process."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from kiosk.camera.jobs import PICTURE_LIMITS, all_results
from kiosk.console.services import Services
from kiosk.drivers.camera_feed import camera_resting
from kiosk.support.i18n import later
from kiosk.support.jobs import JobRunner

_Result = TypeVar("_Result")

_BUSY = later("The kiosk is busy with other pictures; try again in a moment.")


class PictureJobs:
    """Runs one image job at a time.

    The camera is stopped during a job, since a Pi has memory for only one process with OpenCV.
    """

    def __init__(self, services: Services) -> None:
        resting = partial(camera_resting, services.devices)
        self._runner = JobRunner(PICTURE_LIMITS, busy=_BUSY, around_each_job=resting)

    def run(self, job: Callable[..., Iterator[_Result]], *arguments: object) -> list[_Result]:
        return self._runner.run(all_results, job, *arguments)
