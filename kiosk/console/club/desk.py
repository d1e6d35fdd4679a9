"""What the club's pages share: the store, a process for slow work, and uploads that wait."""

import secrets
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, closing
from typing import Concatenate, Generic, ParamSpec, TypeVar

from kiosk.club.jobs import in_office
from kiosk.club.office import Office, open_office
from kiosk.console.services import Services
from kiosk.errors import KioskError
from kiosk.i18n import _
from kiosk.processes import Worker

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")

# Impatient clicks must not use up the threads that serve the wall.
_MOST_JOBS = 2
_MOST_DRAFTS = 3


class Desk:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._jobs = threading.Semaphore(_MOST_JOBS)

    def office(self) -> AbstractContextManager[Office]:
        return open_office(self.services.data, self.services.settings())

    def elsewhere(
        self,
        job: Callable[Concatenate[Office, _Arguments], _Value],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Value:
        """Run a job in a process of its own, which gives all its memory back afterwards."""
        if not self._jobs.acquire(blocking=False):
            raise KioskError(_("Other documents are being made; try again in a moment."))
        try:
            with closing(Worker()) as worker:
                place = (self.services.data, self.services.settings())
                value: _Value = worker.submit(in_office, *place, job, arguments, keywords).result()
                return value
        except BrokenProcessPool as error:
            raise KioskError(_("The kiosk could not finish this; try again.")) from error
        finally:
            self._jobs.release()


class Drafts(Generic[_Value]):
    """Uploads between their preview and the click that saves them. Only the newest are kept."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: dict[str, _Value] = {}

    def keep(self, draft: _Value) -> str:
        token = secrets.token_hex(8)
        with self._lock:
            self._kept = dict([*self._kept.items(), (token, draft)][-_MOST_DRAFTS:])
        return token

    def take(self, token: str) -> _Value:
        """Once, so that a double click saves nothing twice."""
        with self._lock:
            if token in self._kept:
                return self._kept.pop(token)
        raise KioskError(_("This preview was saved already, or has expired."))
