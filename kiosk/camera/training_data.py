"""Exports the boxes of confirmed slips as training examples for the model."""

import io
from collections.abc import Sequence

import cv2
import numpy as np

from kiosk.camera.alphabet import DIGITS, LETTERS
from kiosk.camera.evidence import Confirmed
from kiosk.camera.recognition.labels import labels
from kiosk.camera.recognition.odds import Odds
from kiosk.camera.vision.boxes import PIXELS_PER_MM, darkness_of, even_contrast, halved, window
from kiosk.camera.vision.classifier import Classifier
from kiosk.slips.layout import SLIP

_CLASSES = DIGITS + LETTERS
# The rows and columns of a box's picture that lie within its printed lines: 28 by 28 pixels.
_INSIDE, _SIDE = slice(6, 34), 28


def labelled_boxes(slips: Sequence[Confirmed]) -> bytes:
    """Returns an .npz file with the arrays `images`, `labels`, `classes` and `writers`.

    The images are N x 28 x 28, white on black, and the labels are indexes into `classes`.
    """
    cv2.setNumThreads(1)
    classifier = Classifier()
    images, classes, writers = [], [], []
    for slip in slips:
        flat = cv2.imread(str(slip.picture), cv2.IMREAD_GRAYSCALE)
        if flat is None or flat.shape[1] // 2 != int(SLIP.width * PIXELS_PER_MM):
            continue  # Skip a compact slip, or a picture that has just expired.
        darkness = darkness_of(halved(np.asarray(flat, np.uint8)))
        for box, character in labels(slip.written, Odds(classifier.scores(darkness))):
            image = even_contrast(darkness[window(box)][None])[0, _INSIDE, _INSIDE]
            images.append((image.clip(0, 1) * 255).astype(np.uint8))
            classes.append(_CLASSES.index(character))
            writers.append(f"club/{slip.player}")
    file = io.BytesIO()
    np.savez_compressed(
        file,
        images=np.array(images, np.uint8).reshape(-1, _SIDE, _SIDE),
        labels=np.array(classes, np.uint8),
        writers=np.array(writers, str),
        classes=np.array(_CLASSES),
    )
    return file.getvalue()
