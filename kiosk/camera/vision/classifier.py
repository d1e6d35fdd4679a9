"""Runs the model that classifies the content of one box. model/README.md describes it."""

from pathlib import Path

import cv2
import numpy as np

from kiosk.camera.vision.boxes import Floats, even_contrast, may_hold_ink, window
from kiosk.slips.layout import BOXES, Box

MODEL = Path(__file__).with_name("model") / "boxes.onnx"
# All batches have this size, because OpenCV reallocates its buffers whenever the size changes.
_BATCH = 4


class Classifier:
    def __init__(self, model: Path = MODEL) -> None:
        self._network = cv2.dnn.readNetFromONNX(str(model))

    def scores(self, darkness: Floats) -> dict[Box, tuple[float, ...]]:
        """Returns the model's scores for each box of a flattened slip.

        Clearly empty boxes are left out.
        """
        inked = [box for box in BOXES if may_hold_ink(darkness[window(box)])]
        scores = {}
        for start in range(0, len(inked), _BATCH):
            some = inked[start : start + _BATCH]
            # Pad the last batch with repeats, whose scores are discarded.
            batch = (some * _BATCH)[:_BATCH]
            pictures = np.stack([darkness[window(box)] for box in batch])
            self._network.setInput(even_contrast(pictures)[:, None])
            for box, row in zip(some, self._network.forward(), strict=False):
                scores[box] = tuple(row.tolist())
        return scores
