"""Watches the camera's frames.

When the picture changes and then comes to rest, it reads the slips.
"""

import math
from dataclasses import replace

import cv2
import numpy as np

from kiosk.camera.sighting import FrameReport, Outline, PictureContents
from kiosk.camera.vision.boxes import Grey
from kiosk.camera.vision.picture_reader import PictureReader

_PREVIEW_WIDTH, _PREVIEW_QUALITY = 960, 55
# Movement is detected by comparing small copies of two frames. A pixel counts as changed if it
# differs by more than this many grey levels.
_CHANGE = 22
# Up to this many changed pixels count as noise, not as movement.
_FEW_PIXELS = 20
# The seconds between readings while something keeps moving or a slip is poorly visible.
_READ_AGAIN_SECONDS = 3


class FrameReader:
    def __init__(self, reader: PictureReader) -> None:
        self._reader = reader
        self._previous: Grey | None = None
        self._last_read: Grey | None = None
        self._waiting_since = math.inf
        self._saw_a_slip_badly = False

    def __call__(self, frame: Grey, now: float) -> FrameReport:
        size = (_PREVIEW_WIDTH, max(2, _PREVIEW_WIDTH * frame.shape[0] // frame.shape[1]))
        preview = cv2.resize(frame, size, interpolation=cv2.INTER_AREA)
        thumbnail = np.asarray(cv2.pyrDown(preview), np.uint8)
        moved, self._previous = _changed(thumbnail, self._previous), thumbnail
        is_moving = np.count_nonzero(moved) > _FEW_PIXELS
        is_new = np.count_nonzero(_changed(thumbnail, self._last_read)) > _FEW_PIXELS
        self._waiting_since = min(self._waiting_since, now)
        is_due = now - self._waiting_since >= _READ_AGAIN_SECONDS
        contents = None
        has_settled = is_new and not is_moving
        needs_retry = is_moving or self._saw_a_slip_badly
        if has_settled or (needs_retry and is_due):
            # Report only the slips that lie still. They are reported even if something else in the
            # frame moves, such as a sleeve at the edge.
            seen = self._reader.read(frame)
            still = tuple(slip for slip in seen.slips if not _moves(slip.outline, moved))
            contents = replace(seen, slips=still)
            self._note(contents, None if is_moving else thumbnail)
        elif not needs_retry:
            self._waiting_since = now
        quality = (cv2.IMWRITE_JPEG_QUALITY, _PREVIEW_QUALITY)
        return FrameReport(
            cv2.imencode(".jpg", preview, quality)[1].tobytes(), bool(is_moving), contents
        )

    def _note(self, contents: PictureContents, thumbnail: Grey | None) -> None:
        self._last_read = thumbnail
        self._saw_a_slip_badly = any(slip.is_badly_seen for slip in contents.slips)
        # This value makes the next frame start the `_READ_AGAIN_SECONDS` anew. This frame's own
        # time would be too early, because reading it may have taken a second on a Pi.
        self._waiting_since = math.inf


def _changed(thumbnail: Grey, earlier: Grey | None) -> Grey:
    """Returns a mask of the pixels that differ, ignoring a change in the camera's exposure."""
    if earlier is None or earlier.shape != thumbnail.shape:
        return np.ones_like(thumbnail)
    gain = (cv2.mean(thumbnail)[0] + 1) / (cv2.mean(earlier)[0] + 1)
    difference = cv2.absdiff(
        thumbnail, cv2.convertScaleAbs(earlier, alpha=min(max(gain, 0.8), 1.25))
    )
    return np.asarray(difference > _CHANGE, np.uint8)


def _moves(outline: Outline, moved: Grey) -> bool:
    inside = np.zeros_like(moved)
    cv2.fillConvexPoly(inside, (np.array(outline) * moved.shape[::-1]).astype(np.int32), (1,))
    return bool(np.count_nonzero(inside & moved) > _FEW_PIXELS)
