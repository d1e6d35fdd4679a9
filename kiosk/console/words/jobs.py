"""One import or update at a time, in a process of its own, with its progress at hand."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection

from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.support.processes import reporting_child
from kiosk.words.imported_lists import Label
from kiosk.words.importer.rows import Progress

# It has to be picklable.
Work = Callable[[Progress], Label]


@dataclass(frozen=True)
class Job:
    done: float = 0
    # One of these two is filled when it has ended.
    list_name: str = ""
    problem: str = ""

    @property
    def has_ended(self) -> bool:
        return bool(self.list_name or self.problem)


class Jobs:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.latest: Job | None = None

    def start(self, work: Work) -> None:
        with self._lock:
            if self.latest and not self.latest.has_ended:
                raise KioskError(_("Another list is being read; try again in a moment."))
            self.latest = Job()
        threading.Thread(target=self._follow, args=(work,), name="import", daemon=True).start()

    def _follow(self, work: Work) -> None:
        job = Job()
        try:
            with reporting_child(_work, work) as pipe:
                while not job.has_ended:
                    self.latest = job = pipe.recv()
        except (EOFError, OSError):
            self.latest = replace(job, problem=_("Reading the list was broken off; try again."))


def _work(pipe: Connection, work: Work) -> None:
    try:
        pipe.send(Job(1, list_name=work(lambda done: pipe.send(Job(done))).name))
    except (KioskError, OSError) as error:
        pipe.send(Job(problem=explain(error)))
