"""Running slow work in a child process, with a limit on its time and memory.

A job is a function of an importable module. Its arguments and its result are pickled.
"""

import os
import resource
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from kiosk.engine.messages import RefusedError
from kiosk.support import i18n
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _, later
from kiosk.support.processes import Child
from kiosk.support.progress import Progress

_Result = TypeVar("_Result")

_BUSY = later("The kiosk is busy with other documents or searches; try again shortly.")


@dataclass(frozen=True)
class Limits:
    # The time limit for each job.
    seconds: float = 600
    # The memory limit for the whole process.
    megabytes: int = 1500
    # Added to the process's nice value, so that the game in play has priority.
    niceness: int = 10


_DEFAULT_LIMITS = Limits()
# A `Worker` runs at normal priority, because the game in play waits for its results.
_WORKER_LIMITS = Limits(niceness=0)


class JobStoppedError(KioskError):
    """The job exceeded its time or memory limit, or its process died."""


class JobRunner:
    """Runs each job in a new process, which gives all its memory back when the job ends.

    documents = JobRunner(Limits(seconds=60), at_once=2)
    pdf = documents.run(make_pdf, game)
    """

    def __init__(
        self,
        limits: Limits = _DEFAULT_LIMITS,
        at_once: int = 1,
        busy: str = _BUSY,
        around_each_job: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """At most `at_once` jobs run together. A further job is refused with the message `busy`."""
        self._limits = limits
        self._free_places = threading.Semaphore(at_once)
        self._busy = busy
        self._around_each_job = around_each_job

    def run(
        self, job: Callable[..., _Result], *arguments: object, progress: Progress | None = None
    ) -> _Result:
        """Runs a job and returns its result.

        If `progress` is given, the job receives a progress callback as an extra argument.
        """
        if not self._free_places.acquire(blocking=False):
            raise KioskError(_(self._busy))
        try:
            with self._around_each_job(), closing(_JobProcess(self._limits)) as process:
                return process.run(job, arguments, progress)
        finally:
            self._free_places.release()


class Worker:
    """Runs jobs in order in one long-lived process, which keeps its caches between jobs."""

    def __init__(self, limits: Limits = _WORKER_LIMITS) -> None:
        self._process = _JobProcess(limits)
        self._queue = ThreadPoolExecutor(1, "jobs")

    def submit(self, job: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        try:
            return self._queue.submit(self._process.run, job, arguments)
        except RuntimeError:
            # Another thread closed the worker just before this call, so return a cancelled future.
            cancelled: Future[_Result] = Future()
            cancelled.cancel()
            return cancelled

    def close(self) -> None:
        """Stops the running job, and cancels the queued ones."""
        self._process.stop()
        self._queue.shutdown(cancel_futures=True)
        self._process.close()


class _JobProcess:
    """A child process that runs jobs.

    It starts when the first job arrives. If it is killed, the next job starts a new one.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        # A lock is needed because `stop` and `run` are called from different threads.
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._is_stopped = False

    def run(
        self,
        job: Callable[..., _Result],
        arguments: tuple[object, ...],
        progress: Progress | None = None,
    ) -> _Result:
        """Runs a job and returns its result. Raises what the job raised, or `JobStoppedError`."""
        request = _Request(i18n.language(), job, arguments, reports_progress=bool(progress))
        try:
            outcome = self._exchange(request, progress)
        except TimeoutError:
            self.close()
            raise JobStoppedError(_("This took too long, so the kiosk stopped it.")) from None
        except (EOFError, ConnectionError):
            self.close()
            raise JobStoppedError(_("The kiosk could not finish this; try again.")) from None
        if outcome.error:
            raise outcome.error
        return cast(_Result, outcome.value)

    def stop(self) -> None:
        """Makes the running job fail, as well as every later one."""
        with self._lock:
            self._is_stopped = True
            if self._child:
                self._child.kill()

    def close(self) -> None:
        with self._lock:
            if self._child:
                self._child.close()
            self._child = None

    def _exchange(self, request: "_Request", progress: Progress | None) -> "_Outcome":
        deadline = time.monotonic() + self._limits.seconds
        pipe = self._running_child().pipe
        pipe.send(request)
        while (seconds_left := deadline - time.monotonic()) > 0 and pipe.poll(seconds_left):
            message = pipe.recv()
            if isinstance(message, _Outcome):
                return message
            if progress:
                progress(message)
        raise TimeoutError

    def _running_child(self) -> Child:
        if self._child and not self._child.is_running():
            self.close()
        with self._lock:
            if self._is_stopped:
                raise EOFError
            self._child = self._child or Child(_serve, self._limits)
            return self._child


@dataclass(frozen=True)
class _Request:
    language: str
    job: Callable[..., object]
    arguments: tuple[object, ...]
    reports_progress: bool


@dataclass(frozen=True)
class _Outcome:
    value: object = None
    error: Exception | None = None


# The functions below run in the child process.


def _serve(pipe: Connection, limits: Limits) -> None:
    os.nice(limits.niceness)
    _limit_memory(limits.megabytes * MEGABYTE)
    while True:
        try:
            request = pipe.recv()
        except EOFError:
            return
        pipe.send(_carry_out(request, pipe))
        # Free the last job's arguments now, rather than holding them while waiting for the next
        # job.
        del request


def _limit_memory(size: int) -> None:
    # Without this, numpy (which openpyxl loads too) reserves memory for a thread on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Limit memory on Linux only. Other systems do not count all allocations against this limit.
    if sys.platform == "linux":
        _soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        allowed = size if hard == resource.RLIM_INFINITY else min(size, hard)
        resource.setrlimit(resource.RLIMIT_DATA, (allowed, hard))
    # Disable core dumps. A C library may abort at the memory limit, and its dump would fill the SD
    # card.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _carry_out(request: _Request, pipe: Connection) -> _Outcome:
    i18n.use(request.language)
    job = partial(request.job, *request.arguments)
    try:
        return _Outcome(job(pipe.send) if request.reports_progress else job())
    except MemoryError:
        return _Outcome(error=JobStoppedError(_("This needs more memory than the kiosk has.")))
    except (RefusedError, OSError) as error:
        return _Outcome(error=KioskError(explain(error)))
    except Exception as error:
        # Attach the traceback as a note, since pickling drops it and the parent's log needs it.
        error.add_note(traceback.format_exc())
        return _Outcome(error=error)
