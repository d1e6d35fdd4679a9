"""Groups the waiting slips for the jury: one stack per move, with one strip per slip.

A strip shows a slip's boxes in one row. Each box is shown under the character that the camera read
in it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kiosk.camera.alphabet import EMPTY
from kiosk.camera.recognition.reading import ABSENT, Doubt, Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Verdict
from kiosk.hall.camera.waiting import WaitingSlip, fewest_points_to_lead, most_urgent_first
from kiosk.slips.layout import ASKS, BOX_SIDE, CLAIMED, Box
from kiosk.support.i18n import _, say

# The spacing in a strip, in mm: around each box, after the word, and after the square or the
# points. The last gap is wide, to make room for the direction or a player's "?".
_MARGIN, _GAP, _WIDE_GAP = 0.5, 3, 8
_CELL = BOX_SIDE + 2 * _MARGIN
_POINTS_VIEWS = {box.grown(_MARGIN) for box in CLAIMED}
_SAID_BY_THE_VERDICT = (Doubt.ZERO, Doubt.UNLISTED)

Field = Sequence[tuple[Box, str]]


class Cell(NamedTuple):
    left: float
    # The area of the slip that this cell shows.
    view: Box
    character: str
    is_suspect: bool
    # This cell's character is `text[start:end]` in the strip's text. Tapping the cell selects that
    # character in the form for correcting the slip.
    start: int
    end: int


@dataclass(frozen=True)
class Strip:
    slip: WaitingSlip
    who: str
    # The camera's reading as text, or empty if it has none.
    text: str
    remarks: list[str]
    # The boxes to show. If there are none, the picture of the whole slip is shown.
    cells: list[Cell]
    # True if the jury must check this slip separately. Confirming its stack does not confirm it.
    needs_a_look: bool


@dataclass(frozen=True)
class Stack:
    reading: Reading
    verdict: Verdict | None
    # The stack's slips, least certain first.
    strips: list[Strip]
    note: str = ""

    @property
    def points(self) -> int:
        return self.verdict.points if self.verdict else 0

    @property
    def width(self) -> float:
        rights = (cell.left + _CELL for strip in self.strips for cell in strip.cells)
        return max(rights, default=0)

    @property
    def characters(self) -> list[tuple[float, str]]:
        """The characters of the move, shown above the strips, each as (x of its centre, text)."""
        return [(cell.left + _CELL / 2, cell.character) for cell in self.strips[0].cells]

    @property
    def direction(self) -> tuple[float, str]:
        """The move's direction, as (x, text). It is drawn in the gap before the points."""
        points = next(cell for cell in self.strips[0].cells if cell.view in _POINTS_VIEWS)
        return points.left - _WIDE_GAP / 2, str(self.reading.direction or ABSENT)


def stacks_of(waiting: Iterable[WaitingSlip], game: Game, referee: Referee) -> Iterator[Stack]:
    """Yields the stacks of the most urgent turn, highest score first."""
    ordered = most_urgent_first(waiting, game)
    if not ordered:
        return
    turn = game.turn(ordered[0].turn_id)
    by_move: dict[str, list[WaitingSlip]] = {}
    for slip in ordered:
        if slip.turn_id == turn.id:
            by_move.setdefault(replace(slip.reading, asks=False).text, []).append(slip)
    for slips in by_move.values():
        slips.sort(key=lambda slip: (slip.reading.sure, slip.reading.certainty, slip.player))
        reading = slips[0].reading
        verdict = None if reading.needs_typing else referee.verdict(reading, turn.number)
        yield Stack(reading, verdict, [_strip(slip, verdict, game) for slip in slips])


def with_notes(stacks: Sequence[Stack], game: Game, waiting: Iterable[WaitingSlip]) -> list[Stack]:
    """Returns the stacks, with a note such as "The highest so far" on the turn's best moves.

    All `stacks` are of one turn. Once the turn's word is laid, a move gets the note only if it
    scores more points than the word laid.
    """
    turn = game.turn(stacks[0].strips[0].slip.turn_id)
    highest = max(
        1,
        fewest_points_to_lead(turn),
        *(slip.points for slip in waiting if slip.turn_id == turn.id),
        *(stack.points for stack in stacks),
    )
    note = _("This beats the word laid.") if turn.laid else _("The highest so far.")
    return [replace(stack, note=note) if stack.points == highest else stack for stack in stacks]


def _strip(slip: WaitingSlip, verdict: Verdict | None, game: Game) -> Strip:
    turn, reading = game.turn(slip.turn_id), slip.reading
    who = _("Player {player}, turn {turn}", player=slip.player, turn=turn.number)
    shown = {box for field in reading.boxes for box, _character in field}
    if reading.asks:
        shown.add(ASKS)
    has_doubt_elsewhere = bool(reading.word) and not reading.suspect <= shown
    return Strip(
        slip,
        who=f"{who} · {name}" if (name := game.names.get(slip.player)) else who,
        text=reading.text if slip.sighting.marks else "",
        remarks=list(_remarks(slip, verdict, turn, game)),
        cells=_cells(reading) if reading.word else [],
        needs_a_look=reading.needs_typing or has_doubt_elsewhere or slip.is_contested(turn),
    )


def _remarks(slip: WaitingSlip, verdict: Verdict | None, turn: Turn, game: Game) -> Iterator[str]:
    reading, earlier = slip.reading, turn.verdicts.get(slip.player)
    yield from (doubt.sentence for doubt in reading.doubts if doubt not in _SAID_BY_THE_VERDICT)
    if verdict and verdict.reason and verdict.outcome is not Outcome.EMPTY:
        yield say(verdict.reason)
    if verdict and verdict.points and reading.claimed not in (None, verdict.points):
        yield _("The slip claims {claimed}.", claimed=reading.claimed)
    if slip.is_second:
        yield _("This player has two slips. Confirm the one that counts, and leave the other out.")
    if earlier is None:
        return
    if slip.only_adds_its_word(turn):
        yield _("The jury gave it these points on paper; confirming adds its word.")
    elif earlier.slip.is_points_only:
        points = earlier.points
        yield _("The jury gave it {points} on paper; confirming replaces that.", points=points)
    else:
        text = earlier.slip.text(game.rules.axis)
        yield _("Confirming replaces the slip entered before: {slip}.", slip=text)


def _cells(reading: Reading) -> list[Cell]:
    """Returns a strip's cells in a standard order, so that the strips of a stack line up.

    The order on the slips varies. Players write a square as H8 or as 8H, and leave the first or the
    last of the boxes for the points empty.
    """
    word, square, points = reading.boxes
    square_text = reading.square or ABSENT
    points_text = "" if reading.claimed is None else str(reading.claimed)
    square_at = len(reading.word) + 1
    points_at = square_at + len(square_text) + len(" H ")
    fields = (
        (_without_leading_gaps(word), reading.word, 0, _GAP),
        (_lined_up(square, square_text), square_text, square_at, _WIDE_GAP),
        (_lined_up(points, points_text), points_text, points_at, _WIDE_GAP),
    )
    cells, left = [], 0.0
    for boxes, text, text_at, gap in fields:
        for place, (box, _read) in enumerate(boxes):
            start = text_at + min(place, len(text))
            character = text[place : place + 1]
            is_suspect = box in reading.suspect
            end = start + len(character)
            cells.append(Cell(left, box.grown(_MARGIN), character, is_suspect, start, end))
            left += _CELL
        left += gap
    if reading.asks:
        end = len(reading.text)
        cells.append(Cell(left, ASKS.grown(_MARGIN), "", ASKS in reading.suspect, end - 1, end))
    return cells


def _without_leading_gaps(word: Field) -> Field:
    first = next((place for place, (_box, read) in enumerate(word) if read != EMPTY), 0)
    return word[first:]


def _lined_up(field: Field, text: str) -> Field:
    """Puts the boxes of the square, or of the points, in a standard order: empty boxes last.

    If `text` starts with a letter, as H8 does, the letters also come before the digits.
    """
    letter_first = text[:1].isalpha()
    return sorted(field, key=lambda pair: (pair[1] == EMPTY, letter_first and pair[1].isdigit()))
