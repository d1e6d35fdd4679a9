"""Tells whether a picture shows a slip that was seen before, or another one with the same code.

After a jam the same paper is scanned again, and an untidy letter may then be read differently.
"""

import re
from collections.abc import Sequence

from kiosk.camera.alphabet import ALTERED, DIGITS, EMPTY, LETTERS
from kiosk.camera.recognition.odds import Odds
from kiosk.camera.recognition.reading import UNREAD, Doubt, Reading
from kiosk.engine.game import Game
from kiosk.engine.judging import Slip
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.slips.layout import Box

_CHARACTERS = LETTERS + DIGITS
# A character is a possible reading of an unclear box if its probability is above this.
_POSSIBLE = 0.001


def may_be_the_same(one: WaitingSlip, other: WaitingSlip) -> bool:
    return may_say(one, other.reading) or may_say(other, one.reading)


def may_be_entered_as(slip: WaitingSlip, entered: Slip, game: Game) -> bool:
    """Whether the camera's `slip` could be the same paper as the typed slip `entered`.

    The caller must not pass a points-only slip as `entered`.
    """
    square = game.rules.axis.name_of(entered.square) if entered.square else ""
    # A juror need not type the points that the player claimed. If they were left out, use the
    # points that the camera read, so that they make no difference to the comparison.
    claimed = slip.reading.claimed if entered.claimed is None else entered.claimed
    typed = Reading(entered.word.upper(), square, entered.direction, claimed)
    return slip.reads_as(entered, game) or may_say(slip, typed)


def may_say(slip: WaitingSlip, other: Reading) -> bool:
    """Whether the slip could also be read as `other`, differing only in unclear boxes."""
    reading, marks = slip.reading, slip.sighting.marks
    if marks is None or Doubt.POOR_PICTURE in reading.doubts or reading.text == other.text:
        return True
    if reading.direction and other.direction and reading.direction != other.direction:
        return False
    odds = Odds(marks.scores)

    def may_hold(boxes: Sequence[tuple[Box, str]], text: str) -> bool:
        pattern = ""
        for box, character in boxes:
            is_altered = character == UNREAD or odds.chance(box, ALTERED, _CHARACTERS) > 0.5
            if is_altered or box in marks.hidden:
                pattern += ".?"
            elif box in reading.suspect:
                pattern += _any_of(_possible(odds, box) + character)
            else:
                pattern += _any_of(character)
        return re.fullmatch(pattern, text) is not None

    word, square, points = reading.boxes
    number_first = other.square[1:] + other.square[:1]
    return (
        may_hold(word, other.word)
        and (may_hold(square, other.square) or may_hold(square, number_first))
        and may_hold(points, "" if other.claimed is None else str(other.claimed))
    )


def _possible(odds: Odds, box: Box) -> str:
    options = _CHARACTERS + EMPTY
    return "".join(each for each in options if odds.chance(box, each, _CHARACTERS) > _POSSIBLE)


def _any_of(characters: str) -> str:
    """Returns a regex for any one of the characters. With `EMPTY` among them, "" matches too."""
    return "(" + "|".join("" if each == EMPTY else re.escape(each) for each in characters) + ")"
