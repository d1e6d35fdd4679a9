"""What reaches the hall from buttons, scanner, camera, wall and console, and what it answers."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum

from kiosk.engine import commands
from kiosk.hall.machine import MachineState
from kiosk.settings import Settings
from kiosk.support.presses import Press


@dataclass(frozen=True)
class UndoStart:
    """Of a game in which nothing has been played, or all has been taken back."""


@dataclass(frozen=True)
class StartGame:
    # The id of a stored game whose racks and words are to be played again.
    again: int | None = None
    # The names of the players, in their order, make it a classic game.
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
class Typed:
    """A line from a keyboard: the rack drawn by hand, the word to lay, or a scanned code."""

    text: str
    # The leader has said that a word that the list lacks is good.
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class Scanned:
    text: str
    # Names the scanner, so that its scans go to the juror who holds it.
    source: str = ""
    by_camera: bool = False


@dataclass(frozen=True)
class DismissScan:
    scan: int


@dataclass(frozen=True)
class Configure:
    """A game in play keeps its own rules and word list."""

    settings: Settings


@dataclass(frozen=True)
class Announce:
    """A line on the wall. The next phase takes it away."""

    text: str
    seconds: float = 6


@dataclass(frozen=True)
class Reload:
    """The log was changed beside the hall, as when a member's name is wiped."""


Command = (
    commands.Command
    | StartGame
    | UndoStart
    | DrawAtRandom
    | LaySuggested
    | LayTop
    | Press
    | Typed
    | Scanned
    | DismissScan
    | Configure
    | MachineState
    | Announce
    | Reload
)


@dataclass(frozen=True)
class Request:
    command: Command
    # Sending the same id again is harmless.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # What a console was showing. Devices in the hall give neither: they mean "now".
    # A signed correction may name any finished game.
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
