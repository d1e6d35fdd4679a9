"""Imports or updates one word list at a time in the background, and tracks the progress."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.support.jobs import JobRunner, Limits
from kiosk.support.progress import Progress
from kiosk.words.imported_lists import Label
from kiosk.words.importer.losses import FewWordsError

# An import or update to run. It must be picklable, since it runs in a child process.
Work = Callable[[Progress], Label]

_LIMITS = Limits(seconds=1800)


@dataclass(frozen=True)
class Job:
    done: float = 0
    # The name of the resulting list. It is set when the job succeeds.
    list_name: str = ""
    # The error message. It is set when the job fails.
    problem: str = ""
    # True if the page offers to import the list anyway, in spite of `problem`.
    may_go_on: bool = False

    @property
    def has_ended(self) -> bool:
        return bool(self.list_name or self.problem)


class ImportJobs:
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
        # Assume failure until the job returns. An unexpected exception then also ends the job, and
        # the page stops waiting.
        ended = Job(problem=_("Reading the list was broken off; try again."))
        try:
            ended = Job(1, list_name=JobRunner(_LIMITS).run(work, progress=self._note).name)
        except FewWordsError as error:
            ended = Job(problem=str(error), may_go_on=True)
        except (KioskError, OSError) as error:
            ended = Job(problem=explain(error))
        finally:
            self.latest = ended

    def _note(self, done: float) -> None:
        self.latest = Job(done)
