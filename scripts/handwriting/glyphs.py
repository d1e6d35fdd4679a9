"""The handwritten characters, and which writers serve which purpose."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np

from kiosk.camera.vision.boxes import Floats, Grey


class Part(StrEnum):
    TRAINING = "training"
    THRESHOLDS = "thresholds"
    BENCHMARK = "benchmark"


# Decides which writers are set aside. Another value would put the benchmark's writers in training.
_SEED = 2027
# UNIPEN names its writers "contributor/id". The starting model was trained on all but these.
_UNIPEN_THRESHOLDS = ("imp/", "art/", "cea/", "ceb/", "lou/", "gmd/alek", "gmd/monu")
_UNIPEN_DIVIDED = "ced/"
# How many of the fifteen Swiss writers are set aside.
_SWISS_BENCHMARK, _SWISS_THRESHOLDS = 4, 3
# EMNIST names no writers, so none of it is in the benchmark.
_EMNIST_HELD_OUT_EVERY = 16
_INK = 40

_Name = TypeVar("_Name", str, int)


@dataclass(frozen=True)
class Glyph:
    character: str
    writer: str
    # White on black, cropped to the ink.
    image: Grey
    # Only for a glyph written on a tablet. Centred on 0, scaled to a size of 1, with y downwards.
    strokes: tuple[Floats, ...] = ()


def unipen(folder: Path, part: Part) -> Iterator[Glyph]:
    with np.load(folder / "unipen.npz") as file:
        data = dict(file)
    classes, first_stroke, first_point = str(data["classes"]), data["glyph_off"], data["stroke_off"]
    writers = [str(writer) for writer in data["writers"]]
    parts = _unipen_parts(set(writers))
    for index, writer in enumerate(writers):
        if parts[writer] is part:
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


def swiss_digits(folder: Path, part: Part) -> Iterator[Glyph]:
    glyphs = list(_with_writers(folder / "swiss-digits.npz"))
    parts = _divided({glyph.writer for glyph in glyphs}, _SWISS_BENCHMARK, _SWISS_THRESHOLDS)
    return (glyph for glyph in glyphs if parts[glyph.writer] is part)


def french_capitals(folder: Path, part: Part) -> Iterator[Glyph]:
    """None is for training, since the set has no licence. It names no writers."""
    with np.load(folder / "french-capitals.npz") as file:
        classes, images, labels = str(file["classes"]), file["images"], file["labels"]
    half = len(labels) // 2
    parts = _divided(range(len(labels)), half, len(labels) - half)
    for index, (image, label) in enumerate(zip(images, labels, strict=True)):
        if parts[index] is part:
            yield Glyph(classes[label], "french", _cropped(image))


def club_boxes(file: Path) -> Iterator[Glyph]:
    """From the console's export of training data."""
    return _with_writers(file)


def _unipen_parts(writers: set[str]) -> dict[str, Part]:
    # "ced/KNKE4574.A" is a second sitting of "ced/KNKE4574".
    people = {name: name.split(".")[0] for name in writers if name.startswith(_UNIPEN_DIVIDED)}
    count = len(set(people.values()))
    divided = _divided(set(people.values()), count // 2, count - count // 2)
    parts = dict.fromkeys(writers, Part.TRAINING)
    parts |= {name: Part.THRESHOLDS for name in writers if name.startswith(_UNIPEN_THRESHOLDS)}
    return parts | {name: divided[person] for name, person in people.items()}


def _divided(names: Iterable[_Name], benchmark: int, thresholds: int) -> dict[_Name, Part]:
    """Draws so many for the benchmark and for the thresholds. The rest is for training."""
    chance = Random(_SEED)
    drawn = sorted(sorted(names), key=lambda _name: chance.random())
    parts = [Part.BENCHMARK] * benchmark + [Part.THRESHOLDS] * thresholds
    parts += [Part.TRAINING] * (len(drawn) - len(parts))
    return dict(zip(drawn, parts, strict=True))


def _with_writers(file: Path) -> Iterator[Glyph]:
    with np.load(file) as data:
        classes, rows = str(data["classes"]), (data["images"], data["labels"], data["writers"])
    for image, label, writer in zip(*rows, strict=True):
        if image.max() > _INK:
            yield Glyph(classes[label], str(writer), _cropped(image))


def _cropped(image: Grey) -> Grey:
    rows, columns = (np.flatnonzero(image.max(axis=axis) > _INK) for axis in (1, 0))
    return image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()
