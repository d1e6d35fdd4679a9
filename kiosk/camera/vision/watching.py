"""Follows the camera's frames, and reads the desk when it has changed and lies still."""

import math
from dataclasses import replace

import cv2
import numpy as np

from kiosk.camera.sighting import Glance, Outline, Scene
from kiosk.camera.vision.boxes import Grey
from kiosk.camera.vision.looking import Looker

_PREVIEW_WIDTH, _PREVIEW_QUALITY = 960, 55
# On a thumbnail of half the preview's width: grey levels, and the pixels that changed by so much.
_CHANGE, _FEW_PIXELS = 22, 20
# Seconds between looks while something keeps moving, or while a slip is badly seen.
_LOOK_AGAIN = 3


class Watcher:
    def __init__(self, looker: Looker) -> None:
        self._looker = looker
        self._previous: Grey | None = None
        self._last_read: Grey | None = None
        self._rested_at = math.inf
        self._was_bad = False

    def __call__(self, frame: Grey, now: float) -> Glance:
        size = (_PREVIEW_WIDTH, max(2, _PREVIEW_WIDTH * frame.shape[0] // frame.shape[1]))
        preview = cv2.resize(frame, size, interpolation=cv2.INTER_AREA)
        thumbnail = np.asarray(cv2.pyrDown(preview), np.uint8)
        moved, self._previous = _changed(thumbnail, self._previous), thumbnail
        is_moving = np.count_nonzero(moved) > _FEW_PIXELS
        is_new = np.count_nonzero(_changed(thumbnail, self._last_read)) > _FEW_PIXELS
        self._rested_at = min(self._rested_at, now)
        is_due = now - self._rested_at >= _LOOK_AGAIN
        scene = None
        if (is_new and not is_moving) or (is_due and (is_moving or self._was_bad)):
            # A sleeve at the edge of the picture must not hold up slips that lie still.
            seen = self._looker.look(frame)
            still = tuple(slip for slip in seen.slips if not _moves(slip.outline, moved))
            scene = replace(seen, slips=still)
            self._note(scene, None if is_moving else thumbnail)
        elif not (is_moving or self._was_bad):
            self._rested_at = now
        quality = (cv2.IMWRITE_JPEG_QUALITY, _PREVIEW_QUALITY)
        return Glance(cv2.imencode(".jpg", preview, quality)[1].tobytes(), bool(is_moving), scene)

    def _note(self, scene: Scene, thumbnail: Grey | None) -> None:
        self._last_read = thumbnail
        self._was_bad = any(slip.is_badly_seen for slip in scene.slips)
        # Counted from the next frame, since a look takes a Pi a second.
        self._rested_at = math.inf


def _changed(thumbnail: Grey, earlier: Grey | None) -> Grey:
    """Which pixels differ, apart from the camera's setting its exposure."""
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
