"""Writes real people's characters on the slip as the kiosk prints it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Self

import cv2
import numpy as np
import pypdfium2

from kiosk.camera.alphabet import DIGITS, LETTERS
from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.paper.camera_slips_pdf import camera_slips_pdf
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import SLIP, Box
from scripts.handwriting.glyphs import Glyph, Part, french_capitals, swiss_digits, unipen

MM = 8
# The darkness and the width in mm of pencil, blue ballpoint and a black fineliner.
_PENS = ((0.45, 0.45), (0.7, 0.38), (0.9, 0.55))


@lru_cache(maxsize=600)
def printed(code: SlipCode) -> Grey:
    with pypdfium2.PdfDocument(camera_slips_pdf([code])) as document:
        page = document[0].render(scale=MM * 25.4 / 72, grayscale=True).to_numpy()
        return np.array(page[: round(SLIP.height * MM), : round(SLIP.width * MM)])


@dataclass(frozen=True)
class Writer:
    """One simulated player, with one pen."""

    # The ways in which they write each character.
    glyphs: Mapping[str, Sequence[Glyph]]
    pen: tuple[float, float]
    # The height of a character in mm.
    size: float
    slant: float

    def halves(self, chance: Random) -> tuple[Self, Self]:
        """The same player twice, with no glyph in common: to learn a hand, and to measure it."""
        drawn = {key: chance.sample(each, len(each)) for key, each in self.glyphs.items()}
        first, second = ({key: each[half::2] for key, each in drawn.items()} for half in (0, 1))
        return replace(self, glyphs=first), replace(self, glyphs=second)

    def fill_in(
        self, code: SlipCode, boxes: Mapping[Box, str], lines: Sequence[Floats], chance: Random
    ) -> Grey:
        """Two characters in one box are written over each other. `lines` are in mm."""
        (darkness, width), size, slant = self.pen, self.size, self.slant
        ink = np.zeros_like(printed(code))
        strokes = list(lines)
        for box, characters in boxes.items():
            for character in characters:
                glyph = chance.choice(self.glyphs[character])
                scale, turn = size * chance.uniform(0.92, 1.08), chance.gauss(0, 0.04)
                shape = scale * np.array([[1, slant - turn], [turn, 1]], np.float32)
                middle = np.array([at + chance.gauss(0, 0.45) for at in box.middle], np.float32)
                strokes += [stroke @ shape.T + middle for stroke in glyph.strokes]
                if not glyph.strokes:
                    _stamp(ink, glyph.image, shape, middle)
        points = [(stroke * MM * 8).astype(np.int32).repeat(2, axis=0) for stroke in strokes]
        cv2.polylines(ink, points, False, (255,), round(width * MM - 0.7), cv2.LINE_AA, 3)
        paper = cv2.convertScaleAbs(ink, alpha=-darkness * chance.uniform(0.85, 1.1), beta=255)
        return np.asarray(cv2.multiply(printed(code), paper, scale=1 / 255), np.uint8)


class Writers:
    """Some people's handwriting, from which simulated players are made."""

    def __init__(self, glyphs: Iterable[Glyph]) -> None:
        self._glyphs = list(glyphs)
        self._by_character: dict[str, list[Glyph]] = defaultdict(list)
        self._by_writer: dict[str, dict[str, list[Glyph]]] = defaultdict(lambda: defaultdict(list))
        for glyph in self._glyphs:
            self._by_character[glyph.character].append(glyph)
            self._by_writer[glyph.writer][glyph.character].append(glyph)

    @classmethod
    def on_paper(cls, folder: Path, part: Part) -> Self:
        """French pupils' capitals and Swiss adults' digits."""
        return cls([*french_capitals(folder, part), *swiss_digits(folder, part)])

    @classmethod
    def on_tablets(cls, folder: Path, part: Part) -> Self:
        return cls(unipen(folder, part))

    def __str__(self) -> str:
        return f"{len(self._glyphs)} characters"

    def any(self, chance: Random) -> Writer:
        """A player with one person's capitals, and that person's digits if they wrote any.

        Someone who wrote many characters is chosen more often. A character that they wrote less
        than twice is made up to two with other people's.
        """
        author = self._author_of(LETTERS, chance)
        own = self._by_writer[author]
        if own.keys().isdisjoint(DIGITS):
            own = self._by_writer[self._author_of(DIGITS, chance)] | own
        glyphs = {}
        for character, anyones in self._by_character.items():
            written = own.get(character, [])
            glyphs[character] = written + chance.choices(anyones, k=max(0, 2 - len(written)))
        return Writer(glyphs, chance.choice(_PENS), chance.uniform(5, 7.2), chance.gauss(0, 0.06))

    def _author_of(self, characters: str, chance: Random) -> str:
        return chance.choice(self._by_character[chance.choice(characters)]).writer


def _stamp(ink: Grey, image: Grey, shape: Floats, middle: Floats) -> None:
    scaled = shape * MM / max(image.shape)
    shift = middle * MM - scaled @ (np.array(image.shape[::-1]) - 1) / 2
    stamped = cv2.warpAffine(image, np.column_stack([scaled, shift]), ink.shape[::-1])
    np.maximum(ink, stamped, out=ink)
