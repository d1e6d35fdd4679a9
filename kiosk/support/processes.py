"""Child processes.

Slow work runs in a child process, because a busy thread would hold the GIL and delay a turn's
signals.
"""

import ctypes
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from kiosk.support import i18n

# These constants are from mallopt(3).
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK = 256 * 1024


class Child:
    """A process that runs ``target(pipe, *arguments)``, and ends when its parent ends.

    `target` must be a function in an importable module. `pipe` is the other end of `self.pipe`.

    The child is a new interpreter, because forking is unsafe with threads. It is not started with
    `multiprocessing`, which would import the main script again in the child. That is unsafe, since
    the main script may be anyone's program that uses `kiosk.api`.
    """

    def __init__(self, target: Callable[..., None], *arguments: object) -> None:
        self.pipe, childs_end = Pipe()
        program = f"from {__name__} import run_as_child; run_as_child({childs_end.fileno()})"
        with childs_end:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", program],
                stdin=subprocess.PIPE,
                pass_fds=[childs_end.fileno()],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path))},
                # A separate process group keeps Ctrl-C from reaching the child. The parent can then
                # stop the child cleanly.
                process_group=0,
            )
        self.pipe.send((i18n.language(), target, arguments))

    @property
    def pid(self) -> int:
        return self._process.pid

    def is_running(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        """Kills the process. A thread that is reading its pipe gets an EOFError."""
        self._process.kill()

    def close(self) -> None:
        with self._process, self.pipe:
            self.kill()


@contextmanager
def reporting_child(target: Callable[..., None], *arguments: object) -> Iterator[Connection]:
    """Runs a `Child` for the duration of the `with` block, and yields its pipe.

    Reading the pipe raises EOFError once the child has ended.
    """
    child = Child(target, *arguments)
    try:
        yield child.pipe
    finally:
        child.close()


def run_as_child(pipe_descriptor: int) -> None:
    keep_memory_small()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    pipe = Connection(pipe_descriptor)
    language, target, arguments = pipe.recv()
    i18n.use(language)
    target(pipe, *arguments)


def _exit_with_parent() -> None:
    # This read blocks until the parent is gone, because the parent never writes to our standard
    # input.
    os.read(0, 1)
    os._exit(0)


@contextmanager
def without_library_chatter() -> Iterator[None]:
    """Hide what libraries such as ALSA, SDL, OpenCV and zbar write to standard error."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def keep_memory_small(large_block: int = _LARGE_BLOCK) -> None:
    # Block two optional parts of pygame. They would load numpy, which costs 12 MB a process.
    for unused in ("pygame.surfarray", "pygame.sndarray"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    # Make glibc use one heap for all threads, and return large blocks to the system when freed.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, large_block)
