"""A USB camera, or a video file, that reads the codes on slips.

It is read in a process of its own, because a read can stall for good and decoding is slow.
"""

import math
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

from kiosk.drivers.device import MissingError, Reconnecting, State, find_device
from kiosk.i18n import _
from kiosk.processes import reporting_child, without_library_chatter

_CAMERAS = Path("/dev/v4l/by-id")
_STALLED_AFTER_SECONDS = 15
_POLL_SECONDS = 0.1
# A code in view decodes on every frame. It is new again once it has been gone this long.
_GONE_AFTER_SECONDS = 3
_DECODES_A_SECOND = 5


class Camera(Reconnecting):
    """Calls `on_code` once for each code that comes into view, from a thread of its own.

    camera = Camera("auto", print)
    """

    retry_seconds = 2.0

    def __init__(self, source: str, on_code: Callable[[str], None]) -> None:
        self._source, self._on_code = source, on_code
        super().__init__()

    def _serve(self) -> None:
        path = find_device(self._source, _CAMERAS, "*-video-index0")
        if path is None:
            raise MissingError(_("No USB camera found; the evening works without one."))
        with reporting_child(_read_frames, path) as frames:
            try:
                self._listen(frames, path)
            except EOFError:
                raise _no_picture() from None

    def _listen(self, frames: Connection, path: Path) -> None:
        seen_at: dict[str, float] = {}
        frame_at = time.monotonic()
        while not self._closing.is_set():
            if not frames.poll(_POLL_SECONDS):
                if time.monotonic() - frame_at > _STALLED_AFTER_SECONDS:
                    raise _no_picture()
                continue
            codes = frames.recv()
            if isinstance(codes, ImportError):
                advice = _("Install libzbar0 and libgl1 to use the camera ({cause}).", cause=codes)
                self._report(State.MISSING, advice)
                return
            self._report(State.OK, str(path))
            frame_at = time.monotonic()
            seen_at = {
                code: at for code, at in seen_at.items() if frame_at - at < _GONE_AFTER_SECONDS
            }
            for code in codes:
                if code not in seen_at:
                    self._on_code(code)
                seen_at[code] = frame_at


def _no_picture() -> MissingError:
    return MissingError(_("The camera gives no picture; plug it in again."))


def _read_frames(frames: Connection, source: Path) -> None:
    """The child: sends the codes in each frame, until the picture ends."""
    with without_library_chatter():
        _send_codes(frames, source)


def _send_codes(frames: Connection, source: Path) -> None:
    try:
        import cv2
        from pyzbar import pyzbar
    except (ImportError, OSError) as error:
        frames.send(ImportError(str(error)))
        return
    is_recording = source.is_file()
    capture = cv2.VideoCapture(str(source), cv2.CAP_ANY if is_recording else cv2.CAP_V4L2)
    if not is_recording:
        # USB 2 carries full HD at a useful rate only when it is compressed.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
    symbologies = [pyzbar.ZBarSymbol.QRCODE, pyzbar.ZBarSymbol.CODE128]
    decoded_at = -math.inf
    # Every frame is taken from the buffer, so that the one decoded is the newest.
    while capture.grab():
        if time.monotonic() - decoded_at >= 1 / _DECODES_A_SECOND:
            retrieved, frame = capture.retrieve()
            if retrieved:
                found = pyzbar.decode(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), symbologies)
                frames.send([symbol.data.decode("utf-8", "replace") for symbol in found])
            decoded_at = time.monotonic()
        if is_recording:
            time.sleep(1 / max(1, capture.get(cv2.CAP_PROP_FPS)))
