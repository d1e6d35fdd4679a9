"""Gives pages access to the club's records: directly, or in a child process for slow work."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Concatenate, ParamSpec, TypeVar

from kiosk.club.records import Records, open_records, with_records
from kiosk.console.services import Services
from kiosk.hall.requests import Reload, Request
from kiosk.support.jobs import JobRunner

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")

# At most two jobs run at once, for all pages together. Each running job occupies a server thread,
# so without a limit repeated clicks could leave no thread to answer the wall.
_JOBS = JobRunner(at_once=2)


class RecordsAccess:
    def __init__(self, services: Services) -> None:
        self.services = services

    def open(self) -> AbstractContextManager[Records]:
        return open_records(self.services.data, self.services.settings())

    def in_worker(
        self,
        job: Callable[Concatenate[Records, _Arguments], _Value],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Value:
        """Runs a job in a separate process, so that all its memory is freed afterwards."""
        data, settings = self.services.data, self.services.settings()
        value: _Value = _JOBS.run(with_records, data, settings, job, arguments, keywords)
        return value

    def reload_hall(self) -> None:
        """Makes the hall reload its cached games. Call this after changing or deleting a game."""
        self.services.hall.submit(Request(Reload()))

    def tell_hall_of_tournaments(self) -> None:
        """Makes the hall notice a changed tournament now, rather than a second later."""
        self.services.hall.wake()
