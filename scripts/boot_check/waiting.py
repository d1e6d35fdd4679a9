"""Waiting for a condition in the virtual machine, with a time limit."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPException
from typing import TypeVar

_LONGEST_EXTRA_PAUSE = 3
_Found = TypeVar("_Found")


class CheckFailedError(Exception):
    """The text says what was expected."""


class Patience:
    """The time limit of one wait. Emulation on a busy computer is very slow."""

    seconds = 240.0

    @classmethod
    @contextmanager
    def of(cls, seconds: float) -> Iterator[None]:
        usual, cls.seconds = cls.seconds, seconds
        try:
            yield
        finally:
            cls.seconds = usual


def expect(is_so: object, what: str) -> None:
    if not is_so:
        raise CheckFailedError(f"expected that {what}")


def until(
    what: str, look: Callable[[], _Found | None], times_as_long: float = 1, pause: float = 0.3
) -> _Found:
    """Returns the first true result of calling `look`. After a network error it tries again."""
    give_up_at = time.monotonic() + Patience.seconds * times_as_long
    cause = ""
    while time.monotonic() < give_up_at:
        asked_at = time.monotonic()
        try:
            if found := look():
                return found
            cause = ""
        except (OSError, HTTPException) as error:
            cause = f" ({error})"
        # Answering is work for the machine too, so a slow one is asked less often.
        time.sleep(pause + min(time.monotonic() - asked_at, _LONGEST_EXTRA_PAUSE))
    raise CheckFailedError(f"waited in vain until {what}{cause}")
