"""A simulated sheet scanner: pictures of both sides of a slip, and a `scanimage` that gives them.

SANE's own test driver cannot be given pictures. The kiosk's real driver runs this program in the
place of SANE's, and it answers as the fujitsu driver does.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest import mock

import cv2
import numpy as np

from benchmarks.photographs.paper import MM
from kiosk.camera.vision.boxes import Grey

_PIXELS_PER_MM = 150 / 25.4
# The whole area that the scanner passes on, in mm.
_WIDTH, _LENGTH = 216, 279
_SCANIMAGE = """#!/bin/sh
case "$*" in
  *--formatted-device-list*) printf 'fujitsu:simulated:1\\tSimulated feeder\\n' ;;
  *--all-options*)
    echo '    --source ADF Front|ADF Back|ADF Duplex [ADF Front]'
    echo '    --mode Lineart|Halftone|Gray|Color [Lineart]' ;;
  *'--source=ADF Duplex --mode=Gray --resolution=150'*--batch-print)
    status=7
    for path in "$(dirname "$0")"/tray/*; do
      [ -e "$path" ] || break
      case "$path" in *.jam) rm "$path"; exit 6 ;; esac
      mv "$path" . && basename "$path"
      status=0
    done
    exit $status ;;
  *) exit 1 ;;
esac
"""


class Tray:
    def __init__(self, folder: Path) -> None:
        self._folder, self._count = folder, 0

    def add(self, sides: Sequence[Grey]) -> None:
        for side in sides:
            cv2.imwrite(str(self._next("jpg")), side, (cv2.IMWRITE_JPEG_QUALITY, 75))

    def jam(self) -> None:
        """The feeder stops here once."""
        self._next("jam").touch()

    def _next(self, extension: str) -> Path:
        self._count += 1
        return self._folder / f"{self._count:06}.{extension}"


@contextmanager
def simulated_feeder(folder: Path) -> Iterator[Tray]:
    (folder / "tray").mkdir(parents=True)
    program = folder / "scanimage"
    program.write_text(_SCANIMAGE)
    program.chmod(0o755)
    with mock.patch.dict(os.environ, PATH=f"{folder}{os.pathsep}{os.environ['PATH']}"):
        yield Tray(folder / "tray")


def scanned(slip: Grey, chance: Random, quarter_turns: int | None = None) -> list[Grey]:
    """Any way up, askew, face up or down, on black or white, and shining through on the back."""
    turns = chance.randrange(4) if quarter_turns is None else quarter_turns
    front = np.ascontiguousarray(np.rot90(slip, turns))
    back = cv2.convertScaleAbs(cv2.blur(front[:, ::-1], (5, 5)), alpha=0.12, beta=255 * 0.88)
    angle, background = chance.uniform(-3, 3), chance.choice((15, 250))
    sides = [_on_the_glass(side, angle, background, chance) for side in (front, back)]
    return sides if chance.random() < 0.5 else sides[::-1]


def _on_the_glass(paper: cv2.typing.MatLike, angle: float, background: int, chance: Random) -> Grey:
    height, width = paper.shape
    scale, size = _PIXELS_PER_MM / MM, np.multiply((_WIDTH, _LENGTH), _PIXELS_PER_MM).astype(int)
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, scale)
    # The feeder's guides centre the slip, and the picture starts at its leading edge.
    matrix[:, 2] += (size[0] - width) / 2, height * (scale - 1) / 2
    lit = cv2.convertScaleAbs(cv2.GaussianBlur(paper, (0, 0), 0.8), alpha=chance.uniform(0.92, 1))
    page = cv2.warpAffine(lit, matrix, size.tolist(), borderValue=(background,))
    noise = np.random.default_rng(chance.getrandbits(32)).integers(0, 6, page.shape, np.uint8)
    return np.asarray(cv2.subtract(page, noise), np.uint8)
