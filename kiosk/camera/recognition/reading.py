"""The camera's reading of a slip, and the doubts that make a person check it."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.engine.board import Axis, Direction
from kiosk.engine.judging import Slip, parse_slip
from kiosk.slips.layout import Box
from kiosk.support.i18n import _

# Stands in for a letter that the player crossed out or overwrote, or for an empty box in the middle
# of a word: TA?EL.
UNREAD = "?"
# The placeholder in a slip's text for a part that the player left empty.
ABSENT = "-"


class Doubt(StrEnum):
    NO_CODE = "no-code"
    COMPACT = "compact"
    POOR_PICTURE = "poor-picture"
    HIDDEN = "hidden"
    EMPTY = "empty"
    NO_WORD = "no-word"
    BOTH_ARMS = "both-arms"
    SKIPPED_BOX = "skipped-box"
    ALTERED = "altered"
    INCOMPLETE = "incomplete"
    UNCLEAR = "unclear"
    NOT_PLAYED = "not-played"
    ZERO = "zero"
    UNLISTED = "unlisted"

    @property
    def sentence(self) -> str:
        return {
            Doubt.NO_CODE: _("The slip's code cannot be read."),
            Doubt.COMPACT: _("This slip has no boxes; type what is on it."),
            Doubt.POOR_PICTURE: _("The picture is too small or too blurred."),
            Doubt.HIDDEN: _("Part of the slip is covered or in glare."),
            Doubt.EMPTY: _("No word was seen."),
            Doubt.NO_WORD: _('"No word" is ticked.'),
            Doubt.BOTH_ARMS: _("There is writing both across and down."),
            Doubt.SKIPPED_BOX: _("A box was skipped."),
            Doubt.ALTERED: _("Something is written over or crossed out."),
            Doubt.INCOMPLETE: _("The square or the direction is missing."),
            Doubt.UNCLEAR: _("Check the marked boxes."),
            Doubt.NOT_PLAYED: _("This turn has not been played."),
            Doubt.ZERO: _("Read like this, the slip scores zero."),
            Doubt.UNLISTED: _("A word is not in the word list."),
        }[self]


@dataclass(frozen=True)
class Reading:
    word: str = ""
    # The square's name with the letter first, such as H8.
    square: str = ""
    direction: Direction | None = None
    claimed: int | None = None
    asks: bool = False
    doubts: tuple[Doubt, ...] = ()
    # The boxes that a person should look at.
    suspect: frozenset[Box] = frozenset()
    # The boxes of the word, the square and the points, each with the character read in it.
    boxes: tuple[tuple[tuple[Box, str], ...], ...] = ()
    # The probability, from 0 to 1, of the least certain character in the reading.
    certainty: float = 0

    @property
    def sure(self) -> bool:
        """Whether the reading is safe to accept without a person looking at the slip."""
        return not self.doubts

    @property
    def needs_typing(self) -> bool:
        """Whether the reading is incomplete, so that the jury has to type the slip."""
        is_unread = UNREAD in self.word + self.square
        return is_unread or Doubt.COMPACT in self.doubts or Doubt.BOTH_ARMS in self.doubts

    @property
    def text(self) -> str:
        """The reading in the form that a juror would type: ``TAFEL H8 V 24 ?``."""
        direction = self.direction or (UNREAD if Doubt.BOTH_ARMS in self.doubts else ABSENT)
        move = (self.word, self.square or ABSENT, direction) if self.word else (ABSENT,)
        parts = (*move, self.claimed, "?" if self.asks else None)
        return " ".join(str(part) for part in parts if part is not None)

    def slip(self, axis: Axis) -> Slip:
        direction = self.direction or ""
        return parse_slip(
            self.word, self.square, direction, self.claimed, asks=self.asks, axis=axis
        )
