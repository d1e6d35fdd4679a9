"""Judges and scores a slip exactly as it was written. A player's mistake is never corrected."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from kiosk.engine.board import Axis, Board, Direction, Square
from kiosk.engine.messages import IllegalMoveError, Message, message
from kiosk.engine.moves import Move, Placement, place
from kiosk.engine.notation import format_word, parse_direction, parse_square, parse_word
from kiosk.engine.rules import Rules
from kiosk.engine.vocabulary import WordStatus


@dataclass(frozen=True)
class Slip:
    """What a player wrote, which may be incomplete. A lower-case letter marks a blank."""

    word: str = ""
    square: Square | None = None
    direction: Direction | None = None
    claimed: int | None = None
    late: bool = False
    # True if the player wrote a "?", to ask whether the word is valid.
    asks: bool = False
    # Set if the jury judged the slip on paper and entered only its points. `word` is then empty.
    paper_points: int | None = None

    @property
    def is_points_only(self) -> bool:
        return self.paper_points is not None

    @property
    def move(self) -> Move | None:
        """The move on the slip, or None if the word, the square or the direction is missing."""
        if self.word and self.square and self.direction:
            return Move(self.word, self.square, self.direction)
        return None

    def text(self, axis: Axis = Axis.COLUMNS) -> str:
        if self.is_points_only:
            return str(self.paper_points)
        parts = (format_word(self.word), self.square and axis.name_of(self.square), self.direction)
        return " ".join(str(part) for part in parts if part) or "-"


def parse_slip(
    word: str,
    square: str,
    direction: str,
    claimed: int | None = None,
    late: bool = False,
    asks: bool = False,
    axis: Axis = Axis.COLUMNS,
) -> Slip:
    return Slip(
        parse_word(word) if word.strip() else "",
        parse_square(square, axis) if square.strip() else None,
        parse_direction(direction) if direction.strip() else None,
        claimed,
        late,
        asks,
    )


class Outcome(StrEnum):
    VALID = "valid"
    DOUBTFUL = "doubtful"
    ZERO = "zero"
    EMPTY = "empty"
    LATE = "late"
    AWARDED = "awarded"
    # The slip was entered as points only: the jury judged it on paper, and its word is unknown.
    ON_PAPER = "paper"


@dataclass(frozen=True)
class Verdict:
    slip: Slip
    outcome: Outcome
    reason: Message | None = None
    # Set whenever the move fits the board and the rack, even if its words are invalid.
    placement: Placement | None = None
    # The words that are invalid or that wait for a ruling.
    words_at_fault: tuple[str, ...] = ()
    # Points that the jury gave by hand, whatever the slip says.
    awarded: int | None = None

    @property
    def points(self) -> int:
        if self.outcome in (Outcome.VALID, Outcome.ON_PAPER):
            return self.potential
        return self.awarded or 0

    @property
    def move(self) -> Move | None:
        """The slip's move. If it fits the board, its blanks are in lower case."""
        return self.placement.move if self.placement else self.slip.move

    @property
    def is_zero(self) -> bool:
        if self.outcome is Outcome.AWARDED:
            return not self.awarded
        return self.outcome in (Outcome.ZERO, Outcome.EMPTY, Outcome.LATE)

    @property
    def potential(self) -> int:
        """What the slip's move scores if every doubtful word is accepted."""
        if self.outcome is Outcome.ON_PAPER:
            return self.slip.paper_points or 0
        if self.placement and self.outcome is not Outcome.ZERO:
            return self.placement.score
        return 0


def judge(
    slip: Slip, board: Board, rack: str, rules: Rules, status: Callable[[str], WordStatus]
) -> Verdict:
    if slip.late:
        return Verdict(slip, Outcome.LATE, message("The slip was handed in late."))
    if slip.paper_points == 0:
        return Verdict(slip, Outcome.ZERO, message("The jury gave the slip no points."))
    if slip.paper_points:
        return Verdict(slip, Outcome.ON_PAPER)
    if not slip.word:
        return Verdict(slip, Outcome.EMPTY, message("The slip is empty."))
    try:
        placement = place_slip(slip, board, rack, rules)
    except IllegalMoveError as error:
        return Verdict(slip, Outcome.ZERO, error.message)
    return judge_words(slip, placement, status)


def award(slip: Slip, points: int) -> Verdict:
    return Verdict(slip, Outcome.AWARDED, message("Points given by hand."), awarded=points)


def place_slip(slip: Slip, board: Board, rack: str, rules: Rules) -> Placement:
    if slip.square is None:
        raise IllegalMoveError("The slip gives no square.")
    if slip.direction is None:
        raise IllegalMoveError("The slip gives no direction.")
    if not slip.word.isalpha():
        raise IllegalMoveError("Words with a hyphen or an apostrophe are not allowed.")
    return place(Move(slip.word, slip.square, slip.direction), board, rack, rules)


def judge_words(slip: Slip, placement: Placement, status: Callable[[str], WordStatus]) -> Verdict:
    """Judges a slip that fits the board. The word with the worst status decides the verdict."""
    for worst in (WordStatus.REFUSED, WordStatus.UNLISTED, WordStatus.DOUBTFUL):
        words = tuple(word for word in dict.fromkeys(placement.words) if status(word) is worst)
        if words:
            outcome = Outcome.DOUBTFUL if worst is WordStatus.DOUBTFUL else Outcome.ZERO
            return Verdict(slip, outcome, _reason(worst, ", ".join(words)), placement, words)
    return Verdict(slip, Outcome.VALID, placement=placement)


def _reason(status: WordStatus, words: str) -> Message:
    if status is WordStatus.REFUSED:
        return message("Refused by the jury: {words}.", words=words)
    if status is WordStatus.UNLISTED:
        return message("Not in the word list: {words}.", words=words)
    return message("Not in the word list, so the jury decides: {words}.", words=words)
