"""An endless, seeded supply of boxes as a camera sees them, with what they hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate
from random import Random

import cv2
import numpy as np

from kiosk.camera.alphabet import ALTERED, BOX_PIXELS, DIGITS, EMPTY, LETTERS
from kiosk.camera.vision.boxes import Floats, Grey, even_contrast
from scripts.handwriting.glyphs import Glyph
from scripts.handwriting.pen import MM, SIDE, Hand, crossing_out, draw, write

_PITCH = round(9 * MM)
# How often each kind of glyph is taken, if there is one for the character.
_SHARES = {"tablet": 0.5, "emnist": 0.5, "continental paper": 0.6}
_WRITTEN_OVER, _CROSSED_OUT, _BLANK = 0.22, 0.02, 0.02
# These characters are the commonest on slips, so they are drawn more often.
_COMMON = {LETTERS: "EEEENNADORSTIMU", DIGITS: "12"}


class Examples:
    def __init__(self, glyphs: Iterable[Glyph], seed: int) -> None:
        self._chance = Random(seed)
        noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)
        self._pressure = cv2.GaussianBlur(noise, (0, 0), 5) * 18
        # JPEG and the smoothing of a dim picture make grain coarse, and then it looks like ink.
        coarse = (cv2.GaussianBlur(noise, (0, 0), size) * (2.6 * size) for size in (0.7, 1.2))
        self._grains = [noise, *coarse]
        self._glyphs: dict[str, list[Glyph]] = defaultdict(list)
        self._by_writer: dict[tuple[str, str], list[Glyph]] = defaultdict(list)
        for glyph in glyphs:
            self._glyphs[glyph.character].append(glyph)
            self._by_writer[glyph.writer, glyph.character].append(glyph)
        self._weights = {key: _cumulative_weights(kind) for key, kind in self._glyphs.items()}
        self._neighbour: Grey = np.zeros((SIDE, SIDE), np.uint8)

    def batch(self, size: int) -> tuple[Floats, list[str], list[bool]]:
        """The pictures, their classes, and whether each is a box for a digit."""
        for_digit = [self._chance.random() < 0.22 for _ in range(size)]
        written = [self._written(DIGITS if digit else LETTERS) for digit in for_digit]
        pictures = np.stack([self._photographed(ink) for ink, _ in written])
        return even_contrast(pictures), [label for _, label in written], for_digit

    def _glyph(self, character: str) -> Glyph:
        weights = self._weights[character]
        return self._chance.choices(self._glyphs[character], cum_weights=weights)[0]

    def _written(self, characters: str) -> tuple[Grey, str]:
        chance = self._chance
        hand, kind = Hand.any(chance), chance.random()
        if kind < _BLANK:
            return np.zeros((SIDE, SIDE), np.uint8), EMPTY
        glyph = self._glyph(chance.choice(characters + _COMMON[characters]))
        ink = write(glyph, hand, chance)
        if kind < _BLANK + _CROSSED_OUT:
            return np.maximum(ink, draw(crossing_out(chance), hand.again(chance))), ALTERED
        if kind < _BLANK + _CROSSED_OUT + _WRITTEN_OVER:
            return self._written_over(glyph, ink, hand, characters)
        return ink, glyph.character

    def _written_over(self, glyph: Glyph, ink: Grey, hand: Hand, among: str) -> tuple[Grey, str]:
        """Writes a second character over the first.

        Most pairs are easy to spot, so half the time the least obvious of four is taken.
        """
        chance, tries = self._chance, []
        for other in chance.sample(among.replace(glyph.character, ""), chance.choice((1, 4))):
            own = self._by_writer.get((glyph.writer, other))
            second = chance.choice(own) if own and chance.random() < 0.8 else self._glyph(other)
            over = write(second, hand.again(chance), chance)
            tries.append((min(_stands_out(ink, over), _stands_out(over, ink)), over))
        visible, over = min(tries, key=lambda each: each[0])
        # A T written over an I looks like any T. Labelling that as altered would make the model
        # doubt every T.
        if visible < 0.08:
            return ink, glyph.character
        if chance.random() < 0.2:
            ink = (ink * chance.uniform(0.5, 1)).astype(np.uint8)
        return np.maximum(ink, over), ALTERED

    def _photographed(self, own_ink: Grey) -> Floats:
        chance = self._chance
        ink, is_across = own_ink.copy(), chance.random() < 0.5
        rows, beside = (ink.T, self._neighbour.T) if is_across else (ink, self._neighbour)
        if chance.random() < 0.6:
            np.maximum(rows[_PITCH:], beside[:-_PITCH], out=rows[_PITCH:])
        if chance.random() < 0.6:
            np.maximum(rows[:-_PITCH], beside[_PITCH:], out=rows[:-_PITCH])
        self._neighbour = own_ink
        if chance.random() < 0.08:
            speck = (chance.randrange(SIDE), chance.randrange(SIDE))
            cv2.circle(ink, speck, chance.choice((1, 1, 2)), (chance.randint(60, 255),), -1)
        strength = chance.uniform(0.28, 0.95)
        pressure = 1 + chance.uniform(0, 0.26) * self._patch(self._pressure, SIDE)
        darkness = np.maximum(ink * (pressure * (strength / 255)), self._lines(is_across))
        blurred = cv2.GaussianBlur(darkness, (0, 0), chance.triangular(0.7, 3.0, 1.6))
        side = chance.randint(28, 52)
        seen = np.asarray(cv2.resize(blurred, (side, side)), np.float32)
        grain = chance.triangular(0.003, 0.05, 0.008) * (0.4 + strength / 2)
        seen += self._patch(chance.choice(self._grains), side) * grain
        seen += self._patch(self._pressure, side) * chance.uniform(0, 0.012)
        return np.asarray(cv2.resize(seen, (BOX_PIXELS, BOX_PIXELS)), np.float32)

    def _lines(self, is_across: bool) -> Floats:
        """The printed box, a little out of place, and the start of its neighbours."""
        chance = self._chance
        lines = np.zeros((SIDE, SIDE), np.float32)
        spread = 2 if chance.random() < 0.85 else 4
        left, top = (min(14, max(0, round(chance.gauss(6.5, spread)))) for _ in range(2))
        start = 0 if chance.random() < 0.75 else left
        end = SIDE if chance.random() < 0.8 else left + _PITCH + 2
        grey, width = chance.uniform(0.08, 0.45), chance.choice((2, 2, 3))
        for offset in (0, _PITCH):
            lines[top + offset : top + offset + width, start:end] = grey
            lines[top : top + _PITCH + width, left + offset : left + offset + width] = grey
        return lines if is_across else lines.T

    def _patch(self, field: cv2.typing.MatLike, side: int) -> Floats:
        x, y = (self._chance.randrange(len(field) - side) for _ in range(2))
        return np.asarray(field[y : y + side, x : x + side], np.float32)


def _stands_out(ink: Grey, other: Grey) -> float:
    """The share of `ink` that lies clear of `other`."""
    clear = cv2.subtract(ink, cv2.dilate(other, np.ones((3, 3), np.uint8)))
    return float(cv2.sumElems(clear)[0] / max(1, cv2.sumElems(ink)[0]))


def _cumulative_weights(glyphs: list[Glyph]) -> list[float]:
    """Weights that give each kind of glyph its share, and favour writers with few."""
    written_by = Counter(glyph.writer for glyph in glyphs)
    weights = np.array([written_by[glyph.writer] ** -0.5 for glyph in glyphs])
    kinds = np.array([_kind_of(glyph) for glyph in glyphs])
    for kind, share in _SHARES.items():
        if (among := kinds == kind).any():
            weights[among] *= share / weights[among].sum()
    return list(accumulate(weights.tolist()))


def _kind_of(glyph: Glyph) -> str:
    if glyph.strokes:
        return "tablet"
    return "emnist" if glyph.writer == "emnist" else "continental paper"
