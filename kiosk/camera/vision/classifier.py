"""Runs the model that classifies the content of one box. model/README.md describes it."""

from pathlib import Path

import cv2
import numpy as np

from kiosk.camera.alphabet import BOX_PIXELS
from kiosk.camera.vision.boxes import Floats, even_contrast, may_hold_ink, window
from kiosk.slips.layout import BOXES, Box

MODEL = Path(__file__).with_name("model") / "boxes.onnx"
# All batches have this size, because OpenCV reallocates its buffers whenever the size changes.
_BATCH = 4
# If the model is at least this sure of a box, `_steadied` does not score the box again.
_CLEAR = 0.95


class Classifier:
    def __init__(self, model: Path = MODEL) -> None:
        self._network = cv2.dnn.readNetFromONNX(str(model))

    def scores(self, darkness: Floats) -> dict[Box, tuple[float, ...]]:
        """Returns the model's scores for each box on a slip, except those that are clearly empty.

        `darkness` is the slip's picture, straightened as if seen from directly above.
        """
        inked = [box for box in BOXES if may_hold_ink(darkness[window(box)])]
        scores = {}
        for start in range(0, len(inked), _BATCH):
            some = inked[start : start + _BATCH]
            # Pad the last batch with repeats, whose scores are discarded.
            batch = (some * _BATCH)[:_BATCH]
            pictures = np.stack([darkness[window(box)] for box in batch])
            for box, picture, row in zip(some, pictures, self._run(pictures), strict=False):
                scores[box] = tuple(self._steadied(row, picture).tolist())
        return scores

    def _steadied(self, scores: Floats, picture: Floats) -> Floats:
        """Averages a doubtful box's scores with those of four shifted copies of its picture.

        The model's scores vary with a character's exact position, and the average varies less.
        """
        probability_of_best = 1 / np.exp(scores - scores.max()).sum()
        if probability_of_best >= _CLEAR:
            return scores
        padded = np.pad(picture, 1, mode="edge")
        shifted = [padded[y : y + BOX_PIXELS, x : x + BOX_PIXELS] for y in (0, 2) for x in (0, 2)]
        mean: Floats = np.vstack([scores, self._run(np.stack(shifted))]).mean(axis=0)
        return mean

    def _run(self, pictures: Floats) -> Floats:
        self._network.setInput(even_contrast(pictures)[:, None])
        return np.array(self._network.forward(), np.float32)
