"""Writes in one box: a character as some hand might, or an alteration."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Self

import cv2
import numpy as np

from kiosk.camera.alphabet import BOX_PIXELS
from kiosk.camera.vision.boxes import PIXELS_PER_MM, Floats, Grey
from scripts.handwriting.glyphs import Glyph

# Ink is drawn at twice the size that the model sees.
SIDE = 2 * BOX_PIXELS
MM = 2 * PIXELS_PER_MM
_SUBPIXEL_BITS = 3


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
            width=math.exp(chance.gauss(-0.03, 0.14)),
            slant=chance.gauss(0, 0.14),
            turn=chance.gauss(0, 0.08),
            x=chance.gauss(0, play),
            y=chance.gauss(0, play),
            line=chance.triangular(0.2, 0.8, 0.4),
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
    if glyph.strokes and chance.random() < 0.88:
        strokes = _with_local_habits(glyph, chance)
        if len(strokes) > 1 and chance.random() < 0.04:
            # Join two strokes, as if the pen was not lifted between them.
            at = chance.randrange(len(strokes) - 1)
            strokes[at : at + 2] = [np.vstack(strokes[at : at + 2])]
        return draw(_bent(strokes, chance), hand)
    height, width = glyph.image.shape
    long_side = max(height, width)
    matrix = hand.matrix()
    matrix[:, :2] /= long_side
    matrix[:, 2] -= matrix[:, :2] @ ((width - 1) / 2, (height - 1) / 2)
    ink = cv2.warpAffine(glyph.image, matrix, (SIDE, SIDE))
    if not glyph.strokes and chance.random() < 0.5:
        # Scanned strokes are fatter than a ballpoint's.
        thinner = cv2.erode(ink, np.ones((chance.choice((2, 3)),) * 2, np.uint8))
        if cv2.sumElems(thinner)[0] > 0.45 * cv2.sumElems(ink)[0]:
            ink = thinner
    return np.asarray(ink, np.uint8)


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
    """Sometimes adds a Dutch habit: an upstroke on 1, a bar in 0, 7 or Z, a dot on I or J."""
    strokes = list(glyph.strokes)
    if glyph.character not in "017ZIJ" or len(strokes) > 1:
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
    elif glyph.character in "IJ" and chance.random() < 0.2:
        added = [[(x, y - 0.22), (x + chance.gauss(0, 0.03), y - 0.25)]]
    return strokes + [np.array(stroke, np.float32) for stroke in added]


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
