"""The four buttons and the keys, and telling a press and a hold from a bouncing contact."""

import math
from dataclasses import dataclass
from enum import StrEnum

HOLD_SECONDS = 1.5
# A contact must have been open this long before closing counts as a new press.
QUIET_SECONDS = 0.1


class Button(StrEnum):
    NEXT = "next"
    PAUSE = "pause"
    BACK = "back"
    VIEW = "view"


@dataclass(frozen=True)
class Press:
    """A hold always follows a plain press of the same button."""

    button: Button
    held: bool = False
    # The wall's space bar is NEXT, unless a line is being typed. Only the hall knows which.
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
        """Each hold once, and only while its contact is still closed."""
        held = [button for button, since in self._closed_at.items() if now - since >= HOLD_SECONDS]
        for button in held:
            del self._closed_at[button]
        return [Press(button, held=True) for button in held]
