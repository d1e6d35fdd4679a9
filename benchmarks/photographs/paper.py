"""Writes real people's characters on the slip as the kiosk prints it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random

import cv2
import numpy as np
import pypdfium2

from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.paper.camera_slips_pdf import camera_slips_pdf
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import SLIP, Box
from scripts.handwriting.glyphs import Glyph

MM = 8
# The darkness and the width in mm of pencil, blue ballpoint and a black fineliner.
_PENS = ((0.45, 0.45), (0.7, 0.38), (0.9, 0.55))


@lru_cache(maxsize=600)
def printed(code: SlipCode) -> Grey:
    with pypdfium2.PdfDocument(camera_slips_pdf([code])) as document:
        page = document[0].render(scale=MM * 25.4 / 72, grayscale=True).to_numpy()
        return np.array(page[: round(SLIP.height * MM), : round(SLIP.width * MM)])


class Writers:
    """Fills in each slip in one writer's hand. A character that they lack comes from another."""

    def __init__(self, glyphs: Iterable[Glyph]) -> None:
        self._by_character: dict[str, list[Glyph]] = defaultdict(list)
        self._by_writer: dict[str, dict[str, list[Glyph]]] = defaultdict(lambda: defaultdict(list))
        # A writer is listed once per glyph, so that writers with few glyphs are seldom chosen.
        self._authors: list[str] = []
        for glyph in glyphs:
            self._authors.append(glyph.writer)
            self._by_character[glyph.character].append(glyph)
            self._by_writer[glyph.writer][glyph.character].append(glyph)

    def __str__(self) -> str:
        count = sum(map(len, self._by_character.values()))
        return f"{count} characters by {len(self._by_writer)} writers"

    def fill_in(
        self, code: SlipCode, boxes: Mapping[Box, str], lines: Sequence[Floats], chance: Random
    ) -> Grey:
        """Two characters in one box are written over each other. `lines` are in mm."""
        own = self._by_writer[chance.choice(self._authors)]
        darkness, width = chance.choice(_PENS)
        size, slant = chance.uniform(5, 7.2), chance.gauss(0, 0.06)
        ink = np.zeros_like(printed(code))
        strokes = list(lines)
        for box, characters in boxes.items():
            for character in characters:
                glyph = chance.choice(own.get(character) or self._by_character[character])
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


def _stamp(ink: Grey, image: Grey, shape: Floats, middle: Floats) -> None:
    scaled = shape * MM / max(image.shape)
    shift = middle * MM - scaled @ (np.array(image.shape[::-1]) - 1) / 2
    stamped = cv2.warpAffine(image, np.column_stack([scaled, shift]), ink.shape[::-1])
    np.maximum(ink, stamped, out=ink)
