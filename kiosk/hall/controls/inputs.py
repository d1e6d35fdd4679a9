"""What the state machine takes in, besides the requests that are passed to it as they are."""

from dataclasses import dataclass

from kiosk.hall.requests import ConsoleSelfTest, DeskInput, Scanned, Typed
from kiosk.support.presses import Press

# The source of a code that was typed, or scanned by a scanner in keyboard mode, at the wall.
KEYBOARD = "keyboard"
CAMERA = "camera"


@dataclass(frozen=True)
class Key:
    """One character from the wall's keyboard, or one of the named keys in `presses.py`."""

    character: str


@dataclass(frozen=True)
class FromConsole:
    """The console has its own screen, so the box's line, questions and menu are left alone."""

    input: Press | Typed


@dataclass(frozen=True)
class SlipSaved:
    """From whichever side: the box, a desk or the camera."""

    turn_number: int
    player: int


@dataclass(frozen=True)
class Tick:
    """Time has passed, or the game has moved on."""


BoxInput = Press | Key | Typed | Scanned
Input = BoxInput | FromConsole | DeskInput | ConsoleSelfTest | SlipSaved | Tick
