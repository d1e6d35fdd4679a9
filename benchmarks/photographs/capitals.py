"""Camera slips that are filled in with a font's capitals, for tests and for the guides."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from benchmarks.photographs.paper import MM, printed
from kiosk.slips import layout
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import Box
from kiosk.support import fonts


def boxes_of(text: str) -> dict[Box, str]:
    """Maps each box to its character. `text` is like ``TAFEL H8 V 24``; ``_`` is an empty box."""
    word, square, direction, points = text.split() or ("", "", "H", "")
    arm = layout.ACROSS if direction == "H" else layout.DOWN
    fields = ((arm, word), (layout.SQUARE, square), (layout.CLAIMED, points))
    pairs = (pair for boxes, part in fields for pair in zip(boxes, part, strict=False))
    return {box: character for box, character in pairs if character != "_"}


def written(
    player: int,
    turn: int,
    text: str,
    more: Mapping[Box, str] | None = None,
    colour: tuple[int, int, int] = (40, 40, 40),
) -> NDArray[np.uint8]:
    """Returns the printed slip in RGB, with block capitals. `more` adds characters, by box."""
    paper = Image.fromarray(printed(SlipCode(player, turn))).convert("RGB")
    font, pen = ImageFont.truetype(fonts.REGULAR, 8 * MM), ImageDraw.Draw(paper)
    for box, character in (*boxes_of(text).items(), *(more or {}).items()):
        x, y = box.middle
        # The font's own zero is slashed.
        pen.text((x * MM, y * MM), character.replace("0", "O"), colour, font, anchor="mm")
    return np.array(paper)
