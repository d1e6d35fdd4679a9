"""Parses the points or the move typed for a slip. An added "?" asks if the word is valid."""

import re

from kiosk.engine.board import Axis
from kiosk.engine.judging import Slip
from kiosk.engine.messages import UnreadableError
from kiosk.engine.moves import Move
from kiosk.engine.notation import parse_move, parse_word

# A number pad has no "?", so its decimal point or comma is accepted instead.
_POINTS = re.compile(r"([?.,]?) ?([0-9]{1,4}) ?([?.,]?)")
# A blank is normally typed in brackets: TAF(E)L. The card has no brackets, so a "?" before a letter
# marks a blank too: TAF?EL.
_BLANK_MARK = re.compile(r"\?(\w)")
_WITHOUT_SPACES = re.compile(r"(\S{2,}?)([A-Z] ?[0-9]{1,2} ?[HV])", re.IGNORECASE)


def read_points(text: str) -> Slip | None:
    found = _POINTS.fullmatch(text)
    return Slip(paper_points=int(found[2]), asks=bool(found[1] or found[3])) if found else None


def read_move(text: str, axis: Axis) -> Move | None:
    """Parses a move such as ``TAFEL H8 V``. The spaces may be left out, to save two scans."""
    text = _BLANK_MARK.sub(r"(\1)", text)
    if joined := _WITHOUT_SPACES.fullmatch(text):
        text = f"{joined[1]} {joined[2]}"
    try:
        return parse_move(text, axis)
    except UnreadableError:
        return None


def read_slip(text: str, axis: Axis) -> Slip | None:
    """Parses a line as points or as a move. Returns None if it is neither.

    A word without a square is also accepted, if it ends in "?".
    """
    if slip := read_points(text):
        return slip
    written, asks = text.removesuffix("?").strip(), text.endswith("?")
    if move := read_move(written, axis):
        return Slip(*move, asks=asks)
    try:
        return Slip(parse_word(written), asks=True) if asks else None
    except UnreadableError:
        return None
