"""The four buttons and the keys: debounces their contacts, and detects presses and holds."""

import math
from dataclasses import dataclass
from enum import StrEnum

HOLD_SECONDS = 1.5
# The debounce time. Closing a contact counts as a new press only if it was open for at least this
# many seconds.
QUIET_SECONDS = 0.1


class Button(StrEnum):
    NEXT = "next"
    PAUSE = "pause"
    BACK = "back"
    VIEW = "view"


@dataclass(frozen=True)
class Press:
    """A button press. A long press is reported twice: first as a press, and then with `held`."""

    button: Button
    held: bool = False
    # True if the press came from the space bar. A space means NEXT, except while someone is typing
    # a line. Only the hall knows whether someone is typing, so the hall decides.
    by_space_bar: bool = False


@dataclass(frozen=True)
class Keys:
    """What was typed on the wall's keyboard: characters, and the named keys below."""

    text: str


ENTER = "\n"
BACKSPACE = "\b"
ESCAPE = "\x1b"
UP = "\N{UPWARDS ARROW}"
DOWN = "\N{DOWNWARDS ARROW}"
# No key types this character. If the wall's process could not deliver typed keys to the hall, it
# sends this character instead.
LOST = "\N{CANCEL}"


class Contacts:
    """Turns the closing and opening of contacts, or of keys, into presses and holds."""

    def __init__(self) -> None:
        self._closed_at: dict[Button, float] = {}
        self._changed_at: dict[Button, float] = {}

    def close(self, button: Button, now: float) -> list[Press]:
        is_new = now - self._changed_at.get(button, -math.inf) >= QUIET_SECONDS
        self._closed_at[button] = self._changed_at[button] = now
        return [Press(button)] if is_new else []

    def open(self, button: Button, now: float) -> None:
        self._closed_at.pop(button, None)
        self._changed_at[button] = now

    def holds(self, now: float) -> list[Press]:
        """Returns a held press for each button that has been down for `HOLD_SECONDS`.

        Each hold is reported only once.
        """
        held = [button for button, since in self._closed_at.items() if now - since >= HOLD_SECONDS]
        for button in held:
            del self._closed_at[button]
        return [Press(button, held=True) for button in held]
