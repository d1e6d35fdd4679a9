"""The handwritten characters, and which writers serve which purpose."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import numpy as np

from kiosk.camera.vision.boxes import Floats, Grey


class Part(StrEnum):
    TRAINING = "training"
    THRESHOLDS = "thresholds"
    BENCHMARK = "benchmark"


# UNIPEN names its writers "contributor/id". A contributor's writers all go to one part, except
# those of gmd: only they write continental digits, so each part gets some.
_HELD_OUT = {
    Part.THRESHOLDS: ("imp/", "art/", "cea/", "ceb/", "lou/", "gmd/alek"),
    Part.BENCHMARK: ("ced/", "gmd/monu"),
}
# EMNIST names no writers, so none of it is in the benchmark.
_EMNIST_HELD_OUT_EVERY = 16
_INK = 40


@dataclass(frozen=True)
class Glyph:
    character: str
    writer: str
    # White on black, cropped to the ink.
    image: Grey
    # Only for a glyph written on a tablet. Centred on 0, scaled to a size of 1, with y downwards.
    strokes: tuple[Floats, ...] = ()


def part_of(writer: str) -> Part:
    held_out = (part for part, names in _HELD_OUT.items() if writer.startswith(names))
    return next(held_out, Part.TRAINING)


def unipen(folder: Path, part: Part) -> Iterator[Glyph]:
    with np.load(folder / "unipen.npz") as file:
        data = dict(file)
    classes, first_stroke, first_point = str(data["classes"]), data["glyph_off"], data["stroke_off"]
    for index, writer in enumerate(map(str, data["writers"])):
        if part_of(writer) is part:
            cuts = first_point[first_stroke[index] : first_stroke[index + 1] + 1]
            points = data["points"][cuts[0] : cuts[-1]].astype(np.float32)
            low, high = points.min(axis=0), points.max(axis=0)
            points = (points - (low + high) / 2) / max(1, (high - low).max())
            strokes = tuple(np.split(points, cuts[1:-1] - cuts[0]))
            image = _cropped(data["images"][index])
            yield Glyph(classes[data["labels"][index]], writer, image, strokes)


def emnist(folder: Path, part: Part) -> Iterator[Glyph]:
    with np.load(folder / "emnist.npz") as file:
        classes, images, labels = str(file["classes"]), file["images"], file["labels"]
    for index, (image, label) in enumerate(zip(images, labels, strict=True)):
        if part is (Part.TRAINING if index % _EMNIST_HELD_OUT_EVERY else Part.THRESHOLDS):
            yield Glyph(classes[label], "emnist", _cropped(image))


def club_boxes(file: Path) -> Iterator[Glyph]:
    """From the console's export of training data."""
    with np.load(file) as data:
        classes, rows = str(data["classes"]), (data["images"], data["labels"], data["writers"])
    for image, label, writer in zip(*rows, strict=True):
        if image.max() > _INK:
            yield Glyph(classes[label], str(writer), _cropped(image))


def _cropped(image: Grey) -> Grey:
    rows, columns = (np.flatnonzero(image.max(axis=axis) > _INK) for axis in (1, 0))
    return image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()
