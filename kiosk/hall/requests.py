"""What reaches the hall from buttons, scanner, camera, wall and console, and what it answers."""

import uuid
from dataclasses import dataclass, field
from enum import StrEnum

from kiosk.engine import commands
from kiosk.presses import Press


@dataclass(frozen=True)
class StartGame:
    pass


@dataclass(frozen=True)
class DrawAtRandom:
    pass


@dataclass(frozen=True)
class LayTop:
    pass


@dataclass(frozen=True)
class Typed:
    """A line from a keyboard: the rack drawn by hand, the word to lay, or a scanned code."""

    text: str


@dataclass(frozen=True)
class Scanned:
    text: str
    by_camera: bool = False


@dataclass(frozen=True)
class DismissScan:
    """Drops the scan, if one is named, and the last problem with a scan."""

    scan: int | None


Command = (
    commands.Command | StartGame | DrawAtRandom | LayTop | Press | Typed | Scanned | DismissScan
)


@dataclass(frozen=True)
class Request:
    command: Command
    # Sending the same id again is harmless.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    # What a console was showing. Devices in the hall give neither: they mean "now".
    game: int | None = None
    step: str | None = None


class Answer(StrEnum):
    DONE = "done"
    REFUSED = "refused"
    SECOND_SLIP = "second_slip"


@dataclass(frozen=True)
class Reply:
    answer: Answer
    text: str = ""
    # For a slip: how it was judged.
    outcome: str = ""
