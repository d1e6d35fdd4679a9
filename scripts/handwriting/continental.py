"""Shapes that continental schools teach, and that the American data sets lack.

Look-alikes are drawn too, such as H and N beside the shallow M. Otherwise the model would learn
that whatever looks drawn is an M.
"""

from random import Random

import numpy as np

from kiosk.camera.vision.boxes import Floats

# Points are "x,y" on a grid that is 10 high, with y downwards. "|" lifts the pen, and a stroke that
# starts with "~" is rounded.
_SHAPES = {
    "A": (
        "~0,10 0,3 1,0 5,0 6,3 6,10 | 0,5.5 6,5",
        "0,10 0.5,0 5.5,0 6,10 | 0,5 6,5",
        "~0,10 1,3 3,-1 5,3 6,10 | -1,6 7,5.5",
    ),
    "C": ("~6,1 3,-0.5 0,3 0,8 3,10.5 7,9",),
    "D": (
        "0,0 0,10 | ~-1,0 5,0.5 8,5 5,9.5 -1,10",
        "1,1 1,10 | ~-1,1 4,-0.5 8,4 6,9 0,10",
        "0,0 0,10 | ~0,0 4,0.5 6.5,5 6,10 0,10",
    ),
    "E": (
        "~6,0 2,0 0,3 0,8 2,10 7,9.5 | 0,5 5,5",
        "~0,0 0,8 0.5,10 3,10 7,9.5 | 0,0 6,0 | 0,5 5,4.5",
        "0,1 0,10 6,10 | 0.5,0 7,-0.5 | 0.5,5 5,5",
        "0,0 0,10 | -1,0.5 6,0 | -1,5 5,5 | -1,9.5 6,10",
        "~6,1 3,-0.5 0,1.5 1,4.5 4,4.7 | ~4,4.7 0.5,5.2 -0.5,8.5 3,10.5 7,9",
    ),
    "F": ("0,0 0,10 | 0,0 6,0 | 0,5 5,4.5",),
    "G": (
        "~6,0.5 3,-0.5 0,3 0,8 3,10.5 7,9 7,5.5 | 3.5,5.5 8,5.5",
        "~6,0.5 3,-0.5 0,3 0,7 3,9 6.5,6 | 3.5,5.5 6.5,5.5 6.5,11",
    ),
    "H": ("0,0 0,10 | 7,0 7,10 | 0,5.3 7,5.3", "0,0 0,10 | 6,0 6,10 | -0.5,6 6.5,5"),
    "I": ("0,0 0,10", "0.5,0 0,10", "0,0 5,0 | 2.5,0 2.5,10 | 0,10 5,10"),
    "J": ("1,0 8,0 | ~5,0 5,8 3,10.5 0,8.5", "~5,0 5,8 3,10.5 0,8.5"),
    "L": ("~0.5,0 0,7 0.5,10 3,10 7,9.5",),
    "M": (
        "0,10 0,0 4,3 8,0 8,10",
        "0,10 0,0 3,2.5 6,0 6,10",
        "0,10 0,0 3.5,4.5 7,0 7,10",
        "0,0 0,10 | 7,0 7,10 | 0,1 3.5,4 7,1",
        "0,0 0,10 | 6,0 6,10 | 0,1.5 3,4.5 6,0.5",
        "0,10 0,0 | ~0,0 2,3.5 5,3.5 7,0 | 7,0 7,10",
        "0,10 1,0 | ~1,0 3,3 5,3 7.5,0 | 7.5,0 8,10",
        "0,10 0,0 | ~0,0.5 2,2.2 5,2.2 7,0.5 | 7,0 7,10",
        "0,10 1,0 3,4 7,0 7,10",
        "0,10 0,0 | ~0,0 1,5 5,5 6,0 | 6,0 6,10",
        "0,10 0,0 | ~0,1 1.5,5.5 5,5.5 7,1 | 7,0 7,10",
        "0,10 0,0 | 0,1 2.2,3.5 4.5,1 | 4.5,0 5,10",
        "0,10 0,0 5,3.5 7,0 8,10",
    ),
    "N": (
        "0,10 0,0 6,10 6,0",
        "0,0 0,10 | 0,1 6,8.5 | 6,0 6,10",
        "0,10 0.5,0 | ~0.5,0 3,7 5.5,11 7,6 7,-1",
    ),
    "O": (
        "~4,0 1,1 -0.5,5 1,9.5 5,10 7.5,6 7,1 3,0 1.5,1.5",
        "~5,3 3,0 0,3 0,8 3,10.5 7,8 7,2 4,-0.5 1,1",
    ),
    "R": ("0,10 0,0 | ~0,0 4,0 5.5,3 3,5 0,5 | ~0,5 4,5.5 5,10",),
    "U": (
        "~0,0 0,8 2,10 5,10 7,8 7,0",
        "~0,0 0,7 1.5,10.5 5,9 6,5 6,0 | 6,0 6.5,10",
        "~0,0 0,7 2,10.5 5,9.5 6.5,5 7,0",
        "~1,0 -0.5,5 1,10 5,10 7,5 6,0",
    ),
    "V": ("0,0 3.5,10 7,0", "0,0 2,10 | ~2,10 4,5 7,0 8.5,0"),
    "W": ("~0,0 0,8 2.5,11 5,8 5,4 | ~5,4 5,8 7.5,11 10,8 10,0", "0,0 2,10 5,5.5 8,10 10,0"),
    "Y": ("0,0 3.5,5 | 7,0 1.5,10", "~0,0 0,4 3,5.5 6,3 6,0 | ~6,0 6,8 4,10.5 0.5,9"),
    "Z": ("0,0 7,0 0,10 7,10 | 1,5 6,5",),
    "1": ("0,5 4,0 4,10", "0,8 4.5,0 5.5,10", "0,3.5 3,0 3,10 | 0,10 6,10"),
    "4": (
        "2.5,0 0,6.5 7,6.5 | 4.5,3.5 4.5,10",
        "~1.5,0 -0.5,4.5 1,6 5.5,5 | 5.5,1 5,10",
        "~3,0 0,5 0.5,7 7,6 | 4.5,4 4,10.5",
    ),
    "7": ("0,0 6,0 2.5,10 | 1.5,5.5 7,5", "0,2 0,0 6,0 3,10 | 1.5,5 7,5"),
    "9": (
        "~5.5,1 3,-0.5 0,1.5 0.5,5 4,4.5 5.5,1 | ~5.5,1 6,6 4.5,10.5 0,9",
        "~4.5,0 1,0 -0.5,3 2,5 5.5,2.5 | ~5.5,1.5 5.5,7 3.5,10.5 0,9",
    ),
}
# How far a point may lie from its place on the grid.
_SPREAD = 0.33


def share_drawn(character: str) -> float:
    """How many of this character's examples are drawn, and not taken from a data set."""
    return min(0.5, 0.07 * len(_SHAPES.get(character, ())))


def drawn(character: str, chance: Random) -> list[Floats]:
    """Strokes that are centred on 0 and scaled to a size of 1, like those of a glyph."""
    places: dict[str, list[float]] = {}
    strokes = []
    for text in chance.choice(_SHAPES[character]).split(" | "):
        points = text.removeprefix("~").split()
        for point in points:
            # Strokes that meet in a point still meet when it has moved.
            places.setdefault(point, [chance.gauss(float(at), _SPREAD) for at in point.split(",")])
        stroke = np.array([places[point] for point in points], np.float32)
        strokes.append(_rounded(stroke) if text.startswith("~") else _in_short_steps(stroke))
    return centred(strokes)


def centred(strokes: list[Floats]) -> list[Floats]:
    points = np.vstack(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    return [(stroke - (low + high) / 2) / (high - low).max() for stroke in strokes]


def _rounded(stroke: Floats) -> Floats:
    """Cuts off each corner twice, which is Chaikin's method."""
    for _ in range(2):
        start, step = stroke[:-1], np.diff(stroke, axis=0)
        cut = np.hstack([start + step / 4, start + step * 3 / 4]).reshape(-1, 2)
        stroke = np.vstack([stroke[:1], cut, stroke[-1:]])
    return stroke


def _in_short_steps(stroke: Floats) -> Floats:
    """With points along each straight line, so that the line can be bent."""
    start, step = stroke[:-1], np.diff(stroke, axis=0)
    along = np.hstack([start + step * (quarter / 4) for quarter in range(4)]).reshape(-1, 2)
    return np.vstack([along, stroke[-1:]])
