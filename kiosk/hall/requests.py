"""The requests that devices, wall and console send to the hall, and its replies."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from kiosk.engine import commands
from kiosk.hall.camera.requests import CameraCommand
from kiosk.hall.machine import MachineJob, MachineState
from kiosk.settings import Settings
from kiosk.support.presses import Keys, Press

NOTICE_SECONDS = 6


@dataclass(frozen=True)
class UndoStart:
    """Discard a game in which nothing has been played, or in which all was taken back."""


@dataclass(frozen=True)
class StartGame:
    # The id of a stored game whose racks and words are to be played again.
    again: int | None = None
    # For a classic game, the players' names in their order. Empty for duplicate.
    classic: tuple[str, ...] = ()


@dataclass(frozen=True)
class DrawAtRandom:
    pass


@dataclass(frozen=True)
class LaySuggested:
    """Lays the players' best word. In a tie, it lays the one that the desk suggests."""


@dataclass(frozen=True)
class LayTop:
    pass


@dataclass(frozen=True)
class ToggleClock:
    """Pauses or resumes the clock."""


@dataclass(frozen=True)
class ScanPile:
    """Start the sheet scanner."""


@dataclass(frozen=True)
class MarkPresent:
    """Marks the member with this number as present for the next game."""

    player: int


@dataclass(frozen=True)
class ChooseTournament:
    """Makes today's next games part of this tournament.

    None returns to an ordinary club evening.
    """

    tournament: int | None


@dataclass(frozen=True)
class ShowPrize:
    """Go to this moment of a tournament's prize-giving. None ends it."""

    index: int | None


@dataclass(frozen=True)
class Typed:
    """A whole typed line: a rack, a move, points or a code."""

    text: str
    # True if the leader has confirmed in the console that the move's unlisted words are valid.
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class Scanned:
    text: str
    # The name of the scanner that read it, so that a desk can claim that scanner.
    source: str = ""
    by_camera: bool = False


@dataclass(frozen=True)
class ClaimScanner:
    """Routes this scanner's slips to a desk instead of the box."""

    desk: str
    scanner: str


@dataclass(frozen=True)
class KeepScanners:
    """A desk's heartbeat. Its claims on scanners expire if it stops sending this."""

    desk: str


@dataclass(frozen=True)
class ReleaseScanners:
    desk: str


@dataclass(frozen=True)
class DismissScan:
    """Removes a scan from the list, once a desk has taken it into its form."""

    scan: int


@dataclass(frozen=True)
class ConsoleSelfTest:
    wish: Literal["start", "keep", "stop"]


@dataclass(frozen=True)
class Configure:
    """Applies new settings. A game in play keeps its own rules and word list."""

    settings: Settings


@dataclass(frozen=True)
class Announce:
    """Shows a notice on the wall, until it times out or the next phase begins."""

    text: str
    seconds: float = NOTICE_SECONDS


@dataclass(frozen=True)
class Reload:
    """Read the game again: the log was changed outside the hall, as by anonymising."""


DeskInput = ClaimScanner | KeepScanners | ReleaseScanners | DismissScan
# These inputs go through `hall/controls/`, which turns each into at most one command.
Input = Press | Keys | Typed | Scanned | DeskInput | ConsoleSelfTest
Command = (
    commands.Command
    | StartGame
    | UndoStart
    | DrawAtRandom
    | LaySuggested
    | LayTop
    | ToggleClock
    | ScanPile
    | MarkPresent
    | ChooseTournament
    | ShowPrize
    | MachineJob
    | Configure
    | MachineState
    | Announce
    | Reload
    | CameraCommand
)


@dataclass(frozen=True)
class Request:
    command: Command | Input
    # A request with an id that was handled before is not carried out again, so retrying is safe.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # The game and step that the console showed when it sent this, so that a stale request is
    # refused. Both are None from the box. A signed correction may name any finished game.
    game: int | None = None
    step: str | None = None


class Answer(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    # These two answers ask for confirmation: send the command again with the confirming flag set.
    SECOND_SLIP = "second_slip"
    UNLISTED_WORD = "unlisted_word"
    # The date must be confirmed first. The same command can then be sent again.
    DOUBTFUL_DATE = "doubtful_date"


@dataclass(frozen=True)
class Reply:
    answer: Answer
    text: str = ""
    # The slip's outcome, if the command entered a slip.
    outcome: str = ""
