"""The ways in to OpenCV, which is loaded only in the process that calls one of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from kiosk.errors import KioskError
from kiosk.i18n import _
from kiosk.slips.sighting import Sighting

if TYPE_CHECKING:
    from kiosk.slips.looking import Looker

LARGEST_FILE = 100_000_000


def slips_in_file(content: bytes, name: str) -> Iterator[Sighting]:
    with _libraries():
        from kiosk.slips.photos import pictures_in
    for picture in pictures_in(content, name):
        # A phone's front camera gives a mirror image.
        yield from _looker().look(picture).slips or _looker().look(picture[:, ::-1].copy()).slips


@cache
def _looker() -> "Looker":
    with _libraries():
        from kiosk.slips.looking import Looker
    return Looker()


@contextmanager
def _libraries() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        advice = _("Install libzbar0 and libgl1 to use the camera ({cause}).", cause=error)
        raise KioskError(advice) from error
