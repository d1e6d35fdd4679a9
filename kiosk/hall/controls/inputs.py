"""The inputs that the box's controls handle, besides those defined in `hall/requests.py`."""

from dataclasses import dataclass

from kiosk.hall.requests import ConsoleSelfTest, DeskInput, Scanned, Typed
from kiosk.support.presses import Press

# The `Scanned.source` of a code that came in through the keyboard. It was typed by hand, or by a
# scanner that acts as a keyboard.
KEYBOARD = "keyboard"
CAMERA = "camera"


@dataclass(frozen=True)
class Key:
    """One character from the wall's keyboard, or one of the named keys in `presses.py`."""

    character: str


@dataclass(frozen=True)
class FromConsole:
    """Input from the console. It leaves the box's typed line, question and menu untouched."""

    input: Press | Typed


@dataclass(frozen=True)
class SlipSaved:
    """Tells the state machine that a slip was saved, whether from the box, a desk or the camera."""

    turn_number: int
    player: int


@dataclass(frozen=True)
class Tick:
    """An input that only says that time has passed, or that the game has moved on."""


BoxInput = Press | Key | Typed | Scanned
Input = BoxInput | FromConsole | DeskInput | ConsoleSelfTest | SlipSaved | Tick
