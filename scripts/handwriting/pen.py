"""Writes in one box: a character as some hand might, or an alteration."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Self

import cv2
import numpy as np

from kiosk.camera.alphabet import BOX_PIXELS
from kiosk.camera.vision.boxes import PIXELS_PER_MM, Floats, Grey
from scripts.handwriting.continental import centred, drawn, share_drawn
from scripts.handwriting.glyphs import Glyph

# Ink is drawn at twice the size that the model sees.
SIDE = 2 * BOX_PIXELS
MM = 2 * PIXELS_PER_MM
_SUBPIXEL_BITS = 3
# Each pixel's own x and y.
_PIXELS = np.dstack(np.meshgrid(range(SIDE), range(SIDE))).astype(np.float32)
_SHARE_DOTTED = {"I": 0.45, "J": 0.12, "E": 0.02}


@dataclass(frozen=True)
class Hand:
    """Lengths in mm; `x` and `y` from the middle of the box."""

    size: float
    width: float
    slant: float
    turn: float
    x: float
    y: float
    line: float

    @classmethod
    def any(cls, chance: Random) -> Self:
        size = chance.triangular(3.7, 8.8, 6.3)
        play = 0.45 + (9 - size) / 12
        return cls(
            size=size,
            width=math.exp(chance.gauss(-0.05, 0.16)),
            slant=chance.gauss(0, 0.14),
            turn=chance.gauss(0, 0.08),
            x=chance.gauss(0, play),
            y=chance.gauss(0, play),
            line=chance.triangular(0.2, min(1.1, size / 6), 0.4),
        )

    def again(self, chance: Random) -> Self:
        """The same hand, writing over what it wrote."""
        return replace(
            self,
            size=self.size * chance.uniform(0.88, 1.15),
            turn=self.turn + chance.gauss(0, 0.06),
            x=self.x + chance.gauss(0, 0.4),
            y=self.y + chance.gauss(0, 0.4),
        )

    def matrix(self) -> Floats:
        """From a glyph's own coordinates to pixels."""
        scale, middle = self.size * MM, (SIDE - 1) / 2
        rows = [
            [scale * self.width, scale * (self.slant - self.turn), middle + self.x * MM],
            [scale * self.turn, scale, middle + self.y * MM],
        ]
        return np.array(rows, np.float32)


def write(glyph: Glyph, hand: Hand, chance: Random) -> Grey:
    if chance.random() < share_drawn(glyph.character):
        strokes = drawn(glyph.character, chance)
    elif glyph.strokes:
        strokes = _with_local_habits(glyph, chance)
    else:
        return _stamped(glyph.image, hand, chance)
    if len(strokes) > 1 and chance.random() < 0.04:
        # Join two strokes, as if the pen was not lifted between them.
        at = chance.randrange(len(strokes) - 1)
        strokes[at : at + 2] = [np.vstack(strokes[at : at + 2])]
    strokes = _with_dots(glyph.character, strokes, chance)
    return _unevenly_inked(draw(_bent(strokes, chance), hand), hand, chance)


def _stamped(image: Grey, hand: Hand, chance: Random) -> Grey:
    """A scanned character, bent a little, with about the line of this hand."""
    height, width = image.shape
    matrix = hand.matrix()
    matrix[:, :2] /= max(height, width)
    matrix[:, 2] -= matrix[:, :2] @ ((width - 1) / 2, (height - 1) / 2)
    ink = cv2.warpAffine(image, matrix, (SIDE, SIDE))
    shifts = cv2.resize(_random_field(4, chance) * 1.3, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    xs, ys = cv2.split(_PIXELS + shifts)
    ink = cv2.remap(ink, xs, ys, cv2.INTER_LINEAR)
    if hand.line < 0.5:
        # Most scanned strokes are fatter than a ballpoint's.
        thinner = cv2.erode(ink, np.ones((2 if hand.line > 0.38 else 3,) * 2, np.uint8))
        if cv2.sumElems(thinner)[0] > 0.45 * cv2.sumElems(ink)[0]:
            ink = thinner
    elif hand.line > 0.8:
        ink = cv2.dilate(ink, np.ones((2, 2), np.uint8))
    return np.asarray(ink, np.uint8)


def _unevenly_inked(ink: Grey, hand: Hand, chance: Random) -> Grey:
    """On paper a line swells and thins, and ink fills the corners where two lines meet."""
    if chance.random() < 0.45:
        return ink
    soft = cv2.GaussianBlur(ink, (0, 0), max(0.8, hand.line * MM * chance.uniform(0.25, 0.45)))
    field = cv2.resize(_random_field(7, chance)[..., 0], (SIDE, SIDE))
    sharpened = (soft - (60 + 24 * field)) * chance.uniform(1.6, 2.6)
    return np.asarray(np.minimum(soft * 4.0, sharpened).clip(0, 255), np.uint8)


def _random_field(side: int, chance: Random) -> Floats:
    """`side` x `side` pairs of numbers, spread evenly from -1.7 to 1.7."""
    values = np.frombuffer(chance.randbytes(2 * side * side), np.int8).reshape(side, side, 2)
    return np.asarray(values.astype(np.float32) / 75, np.float32)


def draw(strokes: list[Floats], hand: Hand) -> Grey:
    matrix = hand.matrix() * 2**_SUBPIXEL_BITS
    # A dot is a stroke of one point, which is drawn only when it is there twice.
    lines = [
        (stroke @ matrix[:, :2].T + matrix[:, 2]).astype(np.int32).repeat(1 + (len(stroke) < 2), 0)
        for stroke in strokes
    ]
    ink = np.zeros((SIDE, SIDE), np.uint8)
    thickness = max(1, round(hand.line * MM - 0.7))
    cv2.polylines(ink, lines, False, (255,), thickness, cv2.LINE_AA, _SUBPIXEL_BITS)
    return ink


def crossing_out(chance: Random) -> list[Floats]:
    """A line through the word, a cross, a zigzag, a scribble or a ring, over a glyph."""

    def near(x: float, y: float, spread: float = 0.12) -> tuple[float, float]:
        return x + chance.gauss(0, spread), y + chance.gauss(0, spread)

    kind, reach = chance.randrange(6), chance.uniform(0.5, 0.75)
    if kind == 0:
        strokes = [[near(-2, 0, 0.2), near(2, 0, 0.2)] for _ in range(chance.choice((1, 1, 2)))]
    elif kind in (1, 2):
        strokes = [[near(-reach * side, reach), near(reach * side, -reach)] for side in (1, -1)]
        strokes = strokes[: chance.choice((1, 2, 2))]
    elif kind == 3:
        turns = chance.randint(4, 12)
        strokes = [[near(reach * (-1) ** n, n / (turns - 1) - 0.5, 0.08) for n in range(turns)]]
    elif kind == 4:
        strokes = [[near(0, 0, 0.38) for _ in range(chance.randint(6, 16))]]
    else:
        ring = np.linspace(0, chance.uniform(5.8, 7), 16) + chance.uniform(0, 6)
        strokes = [[near(0.72 * math.cos(at), 0.72 * math.sin(at), 0.02) for at in ring]]
    axes = chance.choice(((0, 1), (1, 0)))
    return [np.array(stroke, np.float32)[:, axes] for stroke in strokes]


def _with_local_habits(glyph: Glyph, chance: Random) -> list[Floats]:
    """Sometimes adds a Dutch habit: an upstroke on 1, or a bar in 0, 7 or Z."""
    strokes = list(glyph.strokes)
    if glyph.character not in "017Z" or len(strokes) > 1:
        return strokes
    line = strokes[0]
    x, y = line[line[:, 1].argmin()]
    is_plain_bar = np.ptp(line[:, 0]) < 0.3
    added = []
    if glyph.character == "1" and is_plain_bar and chance.random() < 0.4:
        added = [[(x - chance.uniform(0.2, 0.5), y + chance.uniform(0.25, 0.65)), (x, y)]]
        if chance.random() < 0.2:
            x, y = line[line[:, 1].argmax()]
            added.append([(x - 0.25, y), (x + 0.25, y)])
    elif glyph.character in "7Z" and chance.random() < 0.3:
        x, y = line[np.abs(line[:, 1] - 0.05).argmin()]
        added = [[(x - chance.uniform(0.15, 0.3), y), (x + chance.uniform(0.15, 0.3), y - 0.03)]]
    elif glyph.character == "0" and chance.random() < 0.08:
        reach = chance.choice((-1, 1, 1)) * np.ptp(line[:, 0]) * chance.uniform(0.4, 0.7)
        added = [[(reach, -chance.uniform(0.35, 0.6)), (-reach, chance.uniform(0.35, 0.6))]]
    return strokes + [np.array(stroke, np.float32) for stroke in added]


def _with_dots(character: str, strokes: list[Floats], chance: Random) -> list[Floats]:
    """Sometimes puts a dot, a dash or a ring on I or J, or an accent or two dots on E."""
    if chance.random() >= _SHARE_DOTTED.get(character, 0):
        return strokes
    points = np.vstack(strokes)
    top = points[points[:, 1] < points[:, 1].min() + 0.1].mean(axis=0)
    middle = top + np.array([chance.gauss(0.02, 0.06), -chance.uniform(0.2, 0.5)])
    if character != "E" and chance.random() < 0.4:
        around, radius = np.linspace(0, 6.3, 9), chance.uniform(0.08, 0.26)
        marks = [middle + radius * np.column_stack([np.cos(around), np.sin(around) - 0.8])]
    else:
        reach = np.array([chance.gauss(0, 0.05), chance.gauss(0, 0.035)])
        places = (-0.15, 0.15) if character == "E" and chance.random() < 0.5 else (0,)
        marks = [np.array([middle - reach, middle + reach]) + np.array([x, 0]) for x in places]
    return centred(strokes + [mark.astype(np.float32) for mark in marks])


def _bent(strokes: list[Floats], chance: Random) -> list[Floats]:
    """Distorts strokes: other proportions, ends that do not quite meet, sometimes a tremor."""
    waves = np.array([chance.gauss(0, 2.6) for _ in range(4)], np.float32).reshape(2, 2)
    phase = np.array([chance.uniform(0, 6.3), chance.uniform(0, 6.3)], np.float32)
    tremor = chance.uniform(0.005, 0.02) if chance.random() < 0.15 else 0
    bent = []
    for stroke in strokes:
        shift = np.array([chance.gauss(0, 0.018), chance.gauss(0, 0.018)], np.float32)
        skew = np.array([chance.gauss(0, 0.05) for _ in range(4)], np.float32).reshape(2, 2)
        moved = stroke + 0.07 * np.sin(stroke @ waves + phase) + shift
        moved += (stroke - stroke[len(stroke) // 2]) @ skew
        if tremor:
            moved += tremor * np.sin(stroke[:, ::-1] * 35 + phase)
        bent.append(moved.astype(np.float32))
    return bent
