"""Small jobs that come round again, each in a thread of its own."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_log = logging.getLogger(__name__)


@contextmanager
def every(seconds: float, chore: Callable[[], object]) -> Iterator[None]:
    """A chore that fails is logged, and comes round again."""
    stopping = threading.Event()

    def repeat() -> None:
        while not stopping.wait(seconds):
            try:
                chore()
            except Exception:
                _log.exception("a chore failed")

    thread = threading.Thread(target=repeat, name="chore", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
