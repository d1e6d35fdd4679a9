"""Assigns the characters of a confirmed slip to its boxes, as labels to learn from."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from kiosk.camera.alphabet import ALTERED, DIGITS, EMPTY, LETTERS
from kiosk.camera.recognition.odds import Odds
from kiosk.camera.recognition.proposals import ARMS
from kiosk.engine.board import Axis, Direction
from kiosk.engine.judging import Slip
from kiosk.slips.layout import CLAIMED, SQUARE, Box

_CHARACTERS = DIGITS + LETTERS
# Do not learn from a box if it is at least this likely to be overwritten or crossed out.
_PLAINLY_ALTERED = 0.9


class Written(NamedTuple):
    """The content of a slip, as confirmed by a person."""

    word: str
    square: str
    direction: Direction | None
    claimed: int | None

    @classmethod
    def of(cls, slip: Slip, axis: Axis) -> Self:
        square = axis.name_of(slip.square) if slip.square else ""
        return cls(slip.word.upper(), square, slip.direction, slip.claimed)


def labels(written: Written, odds: Odds) -> Iterator[tuple[Box, str]]:
    """Yields (box, character) for the boxes of a confirmed slip.

    A slip has three fields: the board square, the points and the word. A field is skipped if its
    text has more or fewer characters than there are boxes with ink.
    """
    points = "" if written.claimed is None else str(written.claimed)
    fields = [(SQUARE, written.square), (CLAIMED, points)]
    if written.direction:
        fields.append((ARMS[written.direction], written.word))
    for boxes, text in fields:
        inked = [box for box in boxes if odds.chance(box, EMPTY, _CHARACTERS) < 0.5]
        if not text.isalnum() or len(inked) != len(text):
            continue
        if boxes is SQUARE:
            # The square H8 may have been written as 8H, so take the order that fits the boxes best.
            text = max(text, text[1:] + text[0], key=lambda order: odds.of_text(inked, order))
        for box, character in zip(inked, text, strict=True):
            is_altered = odds.chance(box, ALTERED, _CHARACTERS) >= _PLAINLY_ALTERED
            if character in _CHARACTERS and not is_altered:
                yield box, character
