"""The boxes of slips that a person has confirmed, as examples to train on."""

import io
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from kiosk.camera.alphabet import ALTERED, DIGITS, EMPTY, LETTERS
from kiosk.camera.evidence import Confirmed
from kiosk.camera.recognition.odds import Odds
from kiosk.camera.recognition.proposals import ARMS
from kiosk.camera.vision.boxes import PIXELS_PER_MM, darkness_of, even_contrast, halved, window
from kiosk.camera.vision.classifier import Classifier
from kiosk.slips.layout import CLAIMED, SLIP, SQUARE, Box

_CLASSES = DIGITS + LETTERS
# The rows and columns of a box's picture that lie inside its printed lines, and how many that is.
_INSIDE, _SIDE = slice(6, 34), 28


def labelled_boxes(slips: Sequence[Confirmed]) -> bytes:
    """An .npz: `images` (N x 28 x 28, white on black), `labels` into `classes`, and `writers`."""
    cv2.setNumThreads(1)
    classifier = Classifier()
    images, labels, writers = [], [], []
    for slip in slips:
        flat = cv2.imread(str(slip.picture), cv2.IMREAD_GRAYSCALE)
        if flat is None or flat.shape[1] // 2 != int(SLIP.width * PIXELS_PER_MM):
            continue  # A compact slip, or a picture that has just expired.
        darkness = darkness_of(halved(np.asarray(flat, np.uint8)))
        for box, character in _labels(slip, Odds(classifier.scores(darkness))):
            image = even_contrast(darkness[window(box)][None])[0, _INSIDE, _INSIDE]
            images.append((image.clip(0, 1) * 255).astype(np.uint8))
            labels.append(_CLASSES.index(character))
            writers.append(f"club/{slip.player}")
    file = io.BytesIO()
    np.savez_compressed(
        file,
        images=np.array(images, np.uint8).reshape(-1, _SIDE, _SIDE),
        labels=np.array(labels, np.uint8),
        writers=np.array(writers, str),
        classes=np.array(_CLASSES),
    )
    return file.getvalue()


def _labels(slip: Confirmed, odds: Odds) -> Iterator[tuple[Box, str]]:
    """Each box with its character. A field is skipped unless it has one inked box per character."""
    fields = [(SQUARE, slip.square), (CLAIMED, "" if slip.claimed is None else str(slip.claimed))]
    if slip.direction:
        fields.append((ARMS[slip.direction], slip.word.upper()))
    for boxes, text in fields:
        inked = [box for box in boxes if odds.chance(box, EMPTY, _CLASSES) < 0.5]
        if not text.isalnum() or len(inked) != len(text):
            continue
        if boxes is SQUARE:
            # The square H8 may have been written as 8H.
            text = max(text, text[1:] + text[0], key=lambda order: odds.of_text(inked, order))
        for box, character in zip(inked, text, strict=True):
            if character in _CLASSES and odds.chance(box, ALTERED, _CLASSES) < 0.9:
                yield box, character
