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
    """Discards the game in play. BACK sends this when nothing else is left to take back."""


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
    """Lays the players' best word. In a tie, it lays the one that the kiosk recommends."""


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
    """Shows step `index` of a tournament's prize-giving. None ends the prize-giving."""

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
    # The name of the scanner that read it. A desk can ask for one scanner's slips by this name.
    source: str = ""
    by_camera: bool = False


@dataclass(frozen=True)
class ClaimScanner:
    """Routes this scanner's slips to a desk instead of the box."""

    desk: str
    scanner: str


@dataclass(frozen=True)
class KeepScanners:
    """Says that a desk is still open. A desk that stops sending this loses its scanners."""

    desk: str


@dataclass(frozen=True)
class ReleaseScanners:
    desk: str


@dataclass(frozen=True)
class DismissScan:
    """Says that a desk has opened a scanned slip, so that the scan stops waiting for a desk."""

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
    """Reloads the game after the store was changed outside the hall, such as by anonymising."""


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
    # The hall carries out each id only once, so a request can safely be sent again.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # The id of the game that the console showed, or None for a request from the box. It must be the
    # latest game, except that a signed correction may name any finished game.
    game: int | None = None
    # The `Recorder.step` that the console showed, or None for a request from the box. The hall
    # refuses the request if the game has moved on since.
    step: str | None = None


class Answer(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    # The player already has a slip. To confirm, send the command again with `replace` set.
    SECOND_SLIP = "second_slip"
    # The word list lacks a word. To confirm, send the command again with `accepts_unlisted` set.
    UNLISTED_WORD = "unlisted_word"
    # The date must be confirmed first. The same command can then be sent again.
    DOUBTFUL_DATE = "doubtful_date"


@dataclass(frozen=True)
class Reply:
    answer: Answer
    text: str = ""
    # The slip's outcome, if the command entered a slip.
    outcome: str = ""
