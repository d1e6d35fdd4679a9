"""Reads a slip, and lists the doubts for which a person must check the reading.

The rack, the board and the word list help to choose between characters that look alike. But a
reading counts as sure only if each character is also the likeliest by its shape alone.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kiosk.camera.alphabet import ALTERED, DIGITS, EMPTY, LETTERS
from kiosk.camera.recognition.hand import UNKNOWN_HAND, Hand
from kiosk.camera.recognition.odds import Odds
from kiosk.camera.recognition.proposals import ARMS, Proposal, proposals
from kiosk.camera.recognition.reading import UNREAD, Doubt, Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Marks, Sighting
from kiosk.engine.board import Direction
from kiosk.slips.layout import ASKS, CLAIMED, NO_WORD, SQUARE, Box

# A reading is sure only if each of its characters is probable enough. The four thresholds below say
# how probable. The more the game supports a character, the lower its threshold.
# vision/model/README.md says how they were chosen.
# The threshold for a digit of the points, if those points equal the move's score.
_CHECKED = 0.5
# The threshold for the word and the square, if the written points equal the move's score. That
# proves less here: a misspelt word can score the same as the right one.
_CHECKED_MOVE = 0.8
# The threshold for the word and the square, if the written points do not equal the move's score.
# If the move does not even fit the board, the square gets the next threshold.
_LISTED = 0.97
# The threshold for a character that nothing else confirms.
_UNCHECKED = 0.998
# A box is suspect if the probability that it was altered is at least this. The value is low,
# because overwriting is hard to see.
_MAYBE_ALTERED = 0.06
_PLAINLY_ALTERED = 0.98
_PLAINLY_INKED = 0.98

Finding = tuple[Doubt, Iterable[Box]]


def read_slip(sighting: Sighting, referee: Referee, hand: Hand = UNKNOWN_HAND) -> Reading:
    code, marks = sighting.code, sighting.marks
    if marks is None:
        return Reading(doubts=(Doubt.COMPACT,))
    odds = Odds(hand.adjusted(marks.scores))
    arm = max(ARMS, key=lambda arm: sum(_inked(odds, box) for box in ARMS[arm]))
    best, *rivals = proposals(odds, arm, lambda it: referee.opinion(it, code.turn if code else 0))
    findings = [
        *_in_the_picture(marks, best, arm),
        *_on_the_form(odds, best, arm),
        *_in_the_boxes(odds, best, rivals),
    ]
    doubts = {doubt for doubt, _boxes in findings}
    if code is None:
        doubts.add(Doubt.NO_CODE)
    elif best.opinion.objection and doubts.isdisjoint(_WITHOUT_A_MOVE):
        doubts.add(best.opinion.objection)
    written = _as_written(odds, best, arm)
    return replace(
        written,
        direction=arm if len(written.word) > 1 and Doubt.BOTH_ARMS not in doubts else None,
        doubts=tuple(doubt for doubt in Doubt if doubt in doubts),
        suspect=frozenset(box for _doubt, boxes in findings for box in boxes),
        certainty=min(_chance(odds, best, box, read) for box, read in best.characters.items()),
    )


_WITHOUT_A_MOVE = (Doubt.EMPTY, Doubt.BOTH_ARMS, Doubt.SKIPPED_BOX, Doubt.INCOMPLETE)


def _in_the_picture(marks: Marks, best: Proposal, arm: Direction) -> Iterator[Finding]:
    if marks.quality.is_poor:
        yield Doubt.POOR_PICTURE, ()
    # A box that is covered, or lost in glare, looks empty even if the player wrote in it. Raise a
    # doubt if writing in such a box would change the reading. The box after the word's last letter
    # is an example: the word might be longer.
    word = ARMS[arm][: len(best.reading.word) + 1]
    matter = {*word, ARMS[arm.crossing][1], *SQUARE, *CLAIMED, ASKS, NO_WORD}
    if hidden := {box for box in marks.hidden & matter if best.characters.get(box, EMPTY) == EMPTY}:
        yield Doubt.HIDDEN, hidden


def _on_the_form(odds: Odds, best: Proposal, arm: Direction) -> Iterator[Finding]:
    """Yields a doubt, with its boxes, for each way in which the slip was filled in wrongly."""
    reading = best.reading
    if not reading.word:
        yield Doubt.EMPTY, ()
    elif not reading.square or len(reading.word) < 2:
        yield Doubt.INCOMPLETE, () if reading.square else SQUARE
    if _inked(odds, NO_WORD) > 0.5:
        yield Doubt.NO_WORD, (NO_WORD,) if reading.word else ()
    for box in ARMS[arm.crossing][1:]:
        if _inked(odds, box) > _PLAINLY_INKED:
            yield Doubt.BOTH_ARMS, (box,)
    for box in (*ARMS[arm.crossing][1:], ASKS, NO_WORD):
        if 1 - _CHECKED < _inked(odds, box) <= _PLAINLY_INKED:
            yield Doubt.UNCLEAR, (box,)
    word, points = (_text(best, boxes) for boxes in (ARMS[arm], CLAIMED))
    for box, character in zip(ARMS[arm], word.rstrip(), strict=False):
        if character == EMPTY:
            yield Doubt.SKIPPED_BOX, (box,)
    if EMPTY in points.strip():
        yield Doubt.SKIPPED_BOX, CLAIMED[1:2]


def _in_the_boxes(odds: Odds, best: Proposal, rivals: list[Proposal]) -> Iterator[Finding]:
    # If a valid move does not score what the slip claims, the player or the model made a mistake.
    is_checked = best.opinion.score is not None and best.reading.claimed is not None
    if is_checked and not best.opinion.objection and not best.sum_agrees:
        yield Doubt.UNCLEAR, [box for box in CLAIMED if best.characters[box] != EMPTY]
    for box, character in best.characters.items():
        altered = _chance(odds, best, box, ALTERED)
        # If the written points equal the move's score, it does not matter that one of their digits
        # may have been overwritten.
        is_harmless = best.sum_agrees and box in CLAIMED
        if altered > 0.5:
            yield Doubt.ALTERED, (box,)
        elif (
            _chance(odds, best, box, character) < _needed(best, box)
            or (altered > _MAYBE_ALTERED and not is_harmless)
            or any(rival.characters[box] != character for rival in rivals)
        ):
            yield Doubt.UNCLEAR, (box,)


def _chance(odds: Odds, best: Proposal, box: Box, character: str) -> float:
    """Returns the probability that `box` holds `character`.

    It expects a digit in the box if the proposal `best` has a digit there, or if the box is for the
    points. Otherwise it expects a letter.
    """
    expected = DIGITS if best.characters[box] in DIGITS or box in CLAIMED else LETTERS
    return odds.chance(box, character, expected)


def _needed(best: Proposal, box: Box) -> float:
    """Returns how probable this box's character must be for the reading to count as sure."""
    if best.sum_agrees:
        return _CHECKED if box in CLAIMED else _CHECKED_MOVE
    if box in CLAIMED:
        return _UNCHECKED
    if box in SQUARE and best.opinion.score is None:
        return _UNCHECKED
    return _LISTED


def _as_written(odds: Odds, best: Proposal, arm: Direction) -> Reading:
    """Returns the reading as the jury is shown it.

    A box that the player clearly overwrote or skipped is marked `UNREAD`.
    """

    def read(boxes: Sequence[Box], expected: str) -> str:
        return "".join(
            UNREAD
            if odds.chance(box, ALTERED, expected) > _PLAINLY_ALTERED
            else best.characters[box]
            for box in boxes
        )

    word, square = read(ARMS[arm], LETTERS), read(SQUARE, LETTERS + DIGITS)
    # Include the empty box after the word, so that the jury can see that the word ends there.
    fields = (
        (ARMS[arm], word[: len(word.rstrip()) + 1]),
        (SQUARE, square),
        (CLAIMED, _text(best, CLAIMED)),
    )
    return replace(
        best.reading,
        word=word.strip().replace(EMPTY, UNREAD),
        square=square.replace(EMPTY, "") if UNREAD in square else best.reading.square,
        asks=_inked(odds, ASKS) > 0.5,
        boxes=tuple(tuple(zip(boxes, text, strict=False)) for boxes, text in fields),
    )


def _text(proposal: Proposal, boxes: Iterable[Box]) -> str:
    return "".join(proposal.characters[box] for box in boxes)


def _inked(odds: Odds, box: Box) -> float:
    """The probability that something is written in the box."""
    return 1 - odds.chance(box, EMPTY, LETTERS + DIGITS)
