"""Calls a function at regular intervals, on a separate thread."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


@contextmanager
def every(seconds: float, task: Callable[[], object]) -> Iterator[None]:
    """Calls `task` every `seconds` seconds, for the duration of the `with` block.

    If `task` raises, the exception is logged and the calls go on.
    """
    stopping = threading.Event()

    def repeat() -> None:
        while not stopping.wait(seconds):
            try:
                task()
            except Exception:
                _log.exception("a periodic task failed")

    thread = threading.Thread(target=repeat, name="periodic", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
