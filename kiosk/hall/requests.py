"""What reaches the hall from buttons, scanner, camera, wall and console, and what it answers."""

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
    """The room's best word; among equals, the one that the desk suggests."""


@dataclass(frozen=True)
class LayTop:
    pass


@dataclass(frozen=True)
class ToggleClock:
    """Pause the clock, or let it run on."""


@dataclass(frozen=True)
class ScanPile:
    """Start the sheet scanner."""


@dataclass(frozen=True)
class MarkPresent:
    """Between games: the member with this number plays in the next."""

    player: int


@dataclass(frozen=True)
class ChooseTournament:
    """From now on, today's games belong to this tournament. None makes it a club evening."""

    tournament: int | None


@dataclass(frozen=True)
class ShowPrize:
    """Go to this moment of a tournament's prize-giving. None ends it."""

    index: int | None


@dataclass(frozen=True)
class Typed:
    """A whole line at once: a rack, a move, points or a code."""

    text: str
    # The leader has said in the console that a word that the list lacks is good.
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class Scanned:
    text: str
    # Names the scanner, so that a desk can claim it.
    source: str = ""
    by_camera: bool = False


@dataclass(frozen=True)
class ClaimScanner:
    """From now on this scanner's slips go to the desk, and no longer to the box."""

    desk: str
    scanner: str


@dataclass(frozen=True)
class KeepScanners:
    """The desk is still open. Its claims lapse if it stops saying so."""

    desk: str


@dataclass(frozen=True)
class ReleaseScanners:
    desk: str


@dataclass(frozen=True)
class DismissScan:
    """A desk has taken this scan into its form."""

    scan: int


@dataclass(frozen=True)
class ConsoleSelfTest:
    wish: Literal["start", "keep", "stop"]


@dataclass(frozen=True)
class Configure:
    """New settings. A game in play keeps its own rules and word list."""

    settings: Settings


@dataclass(frozen=True)
class Announce:
    """A line on the wall. The next phase takes it away."""

    text: str
    seconds: float = NOTICE_SECONDS


@dataclass(frozen=True)
class Reload:
    """Read the game again: the log was changed outside the hall, as by anonymising."""


DeskInput = ClaimScanner | KeepScanners | ReleaseScanners | DismissScan
# These go through `hall/controls/`, which makes at most one command of each.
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
    # Sending the same id again is harmless.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # The game and step that a console showed when it sent this; a stale request is refused.
    # The box gives neither. A signed correction may name any finished game.
    game: int | None = None
    step: str | None = None


class Answer(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    # These two are questions: the same command is carried out if it says yes.
    SECOND_SLIP = "second_slip"
    UNLISTED_WORD = "unlisted_word"
    # The same command is carried out once the date has been confirmed.
    DOUBTFUL_DATE = "doubtful_date"


@dataclass(frozen=True)
class Reply:
    answer: Answer
    text: str = ""
    # For a slip: how it was judged.
    outcome: str = ""
