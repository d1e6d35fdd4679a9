"""Parses what a juror types to correct the camera's reading of a slip."""

import re

from kiosk.camera.recognition.reading import ABSENT, UNREAD, Reading
from kiosk.engine.board import Axis
from kiosk.engine.judging import Slip, parse_slip
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_SQUARE = r"[A-Z] ?[0-9]{1,2}|[0-9]{1,2} ?[A-Z]"
_POINTS = r"[0-9]{1,4}"
_WHOLE = re.compile(rf"(\S+) ({_SQUARE}|-) ?([A-Z]+|-)(?: ?({_POINTS}))?")
_EMPTY = re.compile(rf"-(?: ({_POINTS}))?")


def typed_slip(text: str, proposal: Reading, axis: Axis) -> Slip:
    """Parses a juror's correction.

    `text` is a whole slip (``TAFEL H8 V 24``), or only its word, square, direction or points. In
    the latter case the rest is taken from `proposal`, the camera's reading.
    """
    text = " ".join(text.upper().replace(",", " ").split())
    asks = text == "?" or text.endswith(" ?") or bool(re.search(r"[0-9]\?$", text))
    text = text.removesuffix("?").strip() if asks else text
    if empty := _EMPTY.fullmatch(text):
        return Slip(claimed=int(empty[1]) if empty[1] else None, asks=asks)
    if " " not in text and (text or asks):
        text, asks = _with_part(text, proposal), asks or proposal.asks
    if UNREAD in text:
        raise KioskError(_("Type what is written in place of each ?."))
    whole = _WHOLE.fullmatch(text)
    if not whole:
        raise KioskError(
            _("Type word, square, direction and points, such as TAFEL H8 V 24; - is for nothing.")
        )
    word, square, direction = ("" if part == ABSENT else part for part in whole.group(1, 2, 3))
    claimed = int(whole[4]) if whole[4] else None
    return parse_slip(word, square, direction, claimed, asks=asks, axis=axis)


def _with_part(part: str, proposal: Reading) -> str:
    """Returns the camera's reading as text, with the juror's correction `part` filled in.

    `part` is a word, a square, a direction or points. Returns "" if the word, square or direction
    is still missing. The juror must then type the whole slip. Otherwise the player would score zero
    for something that the camera missed.
    """
    word, square, direction = proposal.word, proposal.square, str(proposal.direction or "")
    points = "" if proposal.claimed is None else str(proposal.claimed)
    if re.fullmatch(_POINTS, part):
        points = part
    elif re.fullmatch(_SQUARE, part):
        square = part
    elif part in ("H", "V"):
        direction = part
    elif part:
        word = part
    if not (word and square and direction):
        return ""
    return f"{word} {square} {direction} {points}".strip()
