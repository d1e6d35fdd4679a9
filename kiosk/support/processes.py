"""Child processes. Slow work runs in one, since a busy Python thread would delay the signals."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from kiosk.support import i18n

_Result = TypeVar("_Result")

# Forking a process that has threads is unsafe.
_SPAWN = multiprocessing.get_context("spawn")
# See mallopt(3).
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK = 256 * 1024


@contextmanager
def reporting_child(target: Callable[..., None], *arguments: object) -> Iterator[Connection]:
    """Run ``target(pipe, *arguments)`` in a process that never outlives this one.

    Gives the other end of the pipe, which raises EOFError once the child has ended.
    """
    receiver, sender = _SPAWN.Pipe(duplex=False)
    job = (i18n.language(), target, (sender, *arguments))
    child = _SPAWN.Process(target=_run, args=job, daemon=True)
    with receiver:
        with sender:
            child.start()
        try:
            yield receiver
        finally:
            child.kill()
            child.join()


@contextmanager
def without_library_chatter() -> Iterator[None]:
    """ALSA, SDL, OpenCV and zbar write alarming lines straight to standard error."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


class Worker:
    """One process for slow jobs, started when first needed and again if it has died."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, job: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        """The job speaks the language of this moment."""
        with self._lock:
            if self._pool:
                with suppress(BrokenProcessPool):
                    return self._pool.submit(_speaking, i18n.language(), job, arguments)
            self._pool = ProcessPoolExecutor(1, _SPAWN, _become_child)
            return self._pool.submit(_speaking, i18n.language(), job, arguments)

    def close(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)
                self._pool = None


def keep_memory_small(large_block: int = _LARGE_BLOCK) -> None:
    # pygame does without these, which would load numpy: 12 MB in each of three processes.
    for unused in ("pygame.surfarray", "pygame.sndarray"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    # glibc keeps a heap for each thread, and in time stops giving large blocks back.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, large_block)


def _run(language: str, target: Callable[..., None], arguments: tuple[Any, ...]) -> None:
    _become_child()
    _speaking(language, target, arguments)


def _speaking(language: str, job: Callable[..., _Result], arguments: tuple[Any, ...]) -> _Result:
    i18n.use(language)
    return job(*arguments)


def _become_child() -> None:
    keep_memory_small()
    # Ctrl-C reaches the whole group; the parent closes its children in order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
