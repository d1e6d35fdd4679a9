"""Up to six slips on a desk, as a full-HD camera above it sees them."""

from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from benchmarks.photographs.paper import MM
from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.slips.layout import SLIP

WIDTH, HEIGHT = 1920, 1080
# The desk in view, in mm, and where slips lie on it.
_DESK = np.array([(0, 0), (530, 0), (530, 298), (0, 298)], np.float32)
_PLACES = [(x, y) for y in (86, 212) for x in (102, 265, 428)]


def photograph(slips: Sequence[Grey], chance: Random) -> Grey:
    """Tilted, out of focus, unevenly lit, noisy and compressed; the slips in reading order."""
    frame = np.full((HEIGHT, WIDTH), chance.randint(30, 170), np.uint8)
    corners = np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32)
    tilt = chance.uniform(0, 110)
    corners[:2, 0] += (tilt, -tilt)
    corners += [[chance.uniform(-18, 18) for _ in range(2)] for _ in range(4)]
    to_frame = cv2.getPerspectiveTransform(_DESK, corners)
    for slip, place in zip(slips, _PLACES, strict=False):
        _lay(frame, slip, to_frame @ _on_desk(place, chance), chance)
    noise = np.random.default_rng(chance.getrandbits(32))
    light = noise.uniform(0.55, 1, (3, 4)).astype(np.float32) * chance.uniform(0.7, 0.98)
    lit = frame * cv2.resize(light, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    seen = np.asarray(cv2.GaussianBlur(lit, (0, 0), chance.uniform(0.4, 1.2)), np.float32)
    seen += noise.standard_normal(frame.shape, np.float32) * chance.uniform(1.5, 5)
    quality = (cv2.IMWRITE_JPEG_QUALITY, chance.randint(70, 92))
    _done, compressed = cv2.imencode(".jpg", seen.clip(0, 255).astype(np.uint8), quality)
    return np.asarray(cv2.imdecode(compressed, cv2.IMREAD_GRAYSCALE), np.uint8)


def _on_desk(place: tuple[int, int], chance: Random) -> Floats:
    """Askew, printed at 94 to 100%, and one in four upside down."""
    angle = chance.uniform(-6, 6) + 180 * (chance.random() < 0.25)
    matrix = cv2.getRotationMatrix2D(SLIP.middle, angle, chance.uniform(0.94, 1))
    matrix[:, 2] += np.subtract(place, SLIP.middle) + [chance.uniform(-3, 3) for _ in range(2)]
    return np.vstack([matrix, (0, 0, 1)]).astype(np.float32)


def _lay(frame: Grey, slip: Grey, to_frame: cv2.typing.MatLike, chance: Random) -> None:
    outline = cv2.perspectiveTransform(np.array([SLIP.grown(2).corners], np.float32), to_frame)
    left, top, width, height = cv2.boundingRect(
        outline.clip(0, (WIDTH - 1, HEIGHT - 1)).astype(np.int32)
    )
    step = 8
    xs, ys = (np.arange(0, side + step, step) + (step - 1) / 2 for side in (width, height))
    mesh = np.stack(np.meshgrid(xs + left, ys + top), axis=-1).astype(np.float32)
    at = cv2.perspectiveTransform(mesh, np.linalg.inv(to_frame))
    # Curl: the middle of the slip is seen up to 1.5 mm from where it would be if it lay flat.
    along = chance.randrange(2)
    lift = np.sin(at[..., along : along + 1] / SLIP[2 + along] * np.pi)
    at += lift * np.array([chance.uniform(-1.1, 1.1) for _ in range(2)], np.float32)
    where = cv2.resize(at * MM - 0.5, None, fx=step, fy=step)[:height, :width]
    area = frame[top : top + height, left : left + width]
    soft = cv2.blur(slip, (2, 2))
    area[:] = cv2.remap(
        soft, where[..., 0], where[..., 1], cv2.INTER_LINEAR, area.copy(), cv2.BORDER_TRANSPARENT
    )
