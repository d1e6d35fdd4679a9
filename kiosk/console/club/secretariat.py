"""How a page gets at the club's records: at once, or in a process of its own for slow work."""

import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, closing
from typing import Concatenate, ParamSpec, TypeVar

from kiosk.club.jobs import in_office
from kiosk.club.records import Records, open_records
from kiosk.console.services import Services
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.processes import Worker

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")

# Impatient clicks must not use up the threads that serve the wall.
_MOST_JOBS = 2


class Secretariat:
    # One limit for the pages of the club, the words and the classic game together.
    _jobs = threading.Semaphore(_MOST_JOBS)

    def __init__(self, services: Services) -> None:
        self.services = services

    def records(self) -> AbstractContextManager[Records]:
        return open_records(self.services.data, self.services.settings())

    def elsewhere(
        self,
        job: Callable[Concatenate[Records, _Arguments], _Value],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Value:
        """Run a job in a process of its own, which gives all its memory back afterwards."""
        if not self._jobs.acquire(blocking=False):
            raise KioskError(
                _("The kiosk is busy with other documents or searches; try again shortly.")
            )
        try:
            with closing(Worker()) as worker:
                place = (self.services.data, self.services.settings())
                value: _Value = worker.submit(in_office, *place, job, arguments, keywords).result()
                return value
        except BrokenProcessPool as error:
            raise KioskError(_("The kiosk could not finish this; try again.")) from error
        finally:
            self._jobs.release()
