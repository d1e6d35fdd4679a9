"""Reads frames from a USB camera or a video file.

This runs in its own process, because a read can hang for ever and image analysis is slow.
"""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Generic, TypeVar

from kiosk.drivers.device import MissingError, Reconnecting, State, find_device
from kiosk.drivers.devices import Devices
from kiosk.support.i18n import _
from kiosk.support.processes import reporting_child, without_library_chatter

_Report = TypeVar("_Report")
# A factory that is called once, in the camera's process. It returns a function `analyse(grey_frame,
# time) -> report`, which is then called for each frame.
Watch = Callable[[], Callable[[Any, float], _Report]]

_CAMERAS = Path("/dev/v4l/by-id")
_POLL_SECONDS = 0.1
_FRAMES_A_SECOND = 5


class CameraFeed(Reconnecting, Generic[_Report]):
    """Analyses each frame with `watch`, and calls `on_report` with the result on the feed's thread.

    camera = CameraFeed("auto", new_frame_reader, print)
    """

    retry_seconds = 2.0
    # This time-out is long because a Pi takes a while to load OpenCV from its SD card.
    starting_seconds = 45.0
    stalled_seconds = 10.0

    def __init__(
        self, source: str, watch: Watch[_Report], on_report: Callable[[_Report], None]
    ) -> None:
        self._source, self._watch, self._on_report = source, watch, on_report
        self._resting, self._running = threading.Event(), threading.Lock()
        super().__init__()

    @contextmanager
    def resting(self) -> Iterator[None]:
        """Stops the camera's process during the `with` block, to free memory for a large job."""
        self._resting.set()
        try:
            with self._running:
                yield
        finally:
            self._resting.clear()

    def _serve(self) -> None:
        while not self._closing.is_set():
            if self._resting.is_set():
                self._closing.wait(_POLL_SECONDS)
                continue
            path = find_device(self._source, _CAMERAS, "*-video-index0")
            if path is None:
                raise MissingError(_("No USB camera found; the evening works without one."))
            try:
                with self._running, reporting_child(_watch_frames, path, self._watch) as reports:
                    self._listen(reports, path)
            except EOFError:
                raise _no_picture() from None
            except ImportError as error:
                advice = _("Install libzbar0 and libgl1 to use the camera ({cause}).", cause=error)
                self._report(State.MISSING, advice)
                return

    def _listen(self, reports: Connection, path: Path) -> None:
        deadline = time.monotonic() + self.starting_seconds
        while not (self._closing.is_set() or self._resting.is_set()):
            if reports.poll(_POLL_SECONDS):
                report = reports.recv()
                if isinstance(report, ImportError):
                    raise report
                self._on_report(report)
                self._report(State.OK, str(path))
                deadline = time.monotonic() + self.stalled_seconds
            elif time.monotonic() > deadline:
                raise _no_picture()


def camera_resting(devices: Devices) -> AbstractContextManager[None]:
    camera = devices.find(CameraFeed)
    return camera.resting() if camera else nullcontext()


def _no_picture() -> MissingError:
    return MissingError(_("The camera gives no picture; plug it in again."))


def _watch_frames(reports: Connection, source: Path, watch: Watch[object]) -> None:
    """Runs in the camera's process, and sends a report for each frame until the frames stop."""
    with without_library_chatter():
        try:
            watcher = watch()
        except (ImportError, OSError) as error:
            reports.send(ImportError(str(error)))
            return
        for frame in _frames(source):
            reports.send(watcher(frame, time.monotonic()))


def _frames(source: Path) -> Iterator[object]:
    import cv2

    is_recording = source.is_file()
    capture = cv2.VideoCapture(str(source), cv2.CAP_ANY if is_recording else cv2.CAP_V4L2)
    if not is_recording:
        # Ask for MJPG, since USB 2 carries full HD at a useful frame rate only when it is
        # compressed.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
    given_at = -math.inf
    # Only a few frames per second are analysed, but every frame is fetched from the camera.
    # Otherwise frames would queue up, and the analysed frame would be an old one.
    while capture.grab():
        if time.monotonic() - given_at >= 1 / _FRAMES_A_SECOND:
            retrieved, frame = capture.retrieve()
            if retrieved:
                yield cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
            given_at = time.monotonic()
        if is_recording:
            time.sleep(1 / max(1, capture.get(cv2.CAP_PROP_FPS)))
