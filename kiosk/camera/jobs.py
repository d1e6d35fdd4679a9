"""The image-processing functions that the kiosk runs in child processes.

Each imports OpenCV only when it is called, so that the kiosk's own process never loads it.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kiosk.camera.evidence import Confirmed
from kiosk.camera.sighting import Sighting
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.jobs import Limits
from kiosk.support.processes import without_library_chatter

if TYPE_CHECKING:
    from kiosk.camera.vision.frame_reader import FrameReader
    from kiosk.camera.vision.picture_reader import PictureReader

_Result = TypeVar("_Result")

# The limits for a process that reads pictures. The memory limit is high because it also counts
# memory that is reserved but unused, and OpenCV and numpy reserve some for each core.
PICTURE_LIMITS = Limits(megabytes=4000)


def new_frame_reader() -> "FrameReader":
    from kiosk.camera.vision.frame_reader import FrameReader

    return FrameReader(_picture_reader())


def slips_in_file(path: Path, name: str) -> Iterator[Sighting]:
    with _explaining_missing_libraries():
        from kiosk.camera.vision.photos import pictures_in

        reader = _picture_reader()
    for picture in pictures_in(path, name):
        slips = reader.read(picture).slips
        if not _has_boxes(slips):
            # Try the picture mirrored too, since a phone's front camera gives a mirror image.
            mirrored = reader.read(picture[:, ::-1].copy()).slips
            slips = mirrored if _has_boxes(mirrored) else slips
        yield from slips


def slips_on_sheet(sides: Sequence[Path]) -> Iterator[Sighting]:
    with _explaining_missing_libraries():
        from kiosk.camera.vision.photos import pictures_in
        from kiosk.camera.vision.sheets import slips_on

        reader = _picture_reader()
    yield from slips_on([page for side in sides for page in pictures_in(side, side.name)], reader)


def training_data(slips: Sequence[Confirmed]) -> Iterator[bytes]:
    with _explaining_missing_libraries():
        from kiosk.camera.training_data import labelled_boxes
    yield labelled_boxes(slips)


def all_results(job: Callable[..., Iterator[_Result]], *arguments: object) -> list[_Result]:
    with without_library_chatter():
        return list(job(*arguments))


def _has_boxes(slips: Sequence[Sighting]) -> bool:
    return any(slip.code and slip.marks for slip in slips)


@cache
def _picture_reader() -> "PictureReader":
    from kiosk.camera.vision.picture_reader import PictureReader

    return PictureReader()


@contextmanager
def _explaining_missing_libraries() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        advice = _("Install libzbar0 and libgl1 to use the camera ({cause}).", cause=error)
        raise KioskError(advice) from error
