"""The keyboard at the wall: the buttons' twins, and a line for the rack or the word to lay."""

import pygame

from kiosk.presses import Button, Contacts, Press

# No scanner in keyboard mode sends any of these.
TWINS = {
    pygame.K_SPACE: Button.NEXT,
    pygame.K_F1: Button.NEXT,
    pygame.K_F2: Button.PAUSE,
    pygame.K_F3: Button.BACK,
    pygame.K_F4: Button.VIEW,
}

_LONGEST_LINE = 40
# A stray letter must not keep Space from being NEXT for long.
_FORGET_AFTER_SECONDS = 20


class Keyboard:
    def __init__(self) -> None:
        self.line = ""
        self._typed_at = 0.0
        self._contacts = Contacts()

    def handle(self, event: pygame.event.Event, now: float, may_type: bool) -> list[Press | str]:
        """The presses and finished lines that a key leads to.

        A line is collected even when there is nothing to type, for a scanner in keyboard mode.
        """
        if event.type == pygame.TEXTINPUT:
            self.line = (self.line + event.text).lstrip()[:_LONGEST_LINE]
            self._typed_at = now
        elif event.type == pygame.KEYUP and event.key in TWINS:
            self._contacts.open(TWINS[event.key], now)
        elif event.type == pygame.KEYDOWN:
            return self._key_down(event.key, now, may_type)
        return []

    def tick(self, now: float) -> list[Press]:
        if now - self._typed_at > _FORGET_AFTER_SECONDS:
            self.line = ""
        return self._contacts.holds(now)

    def _key_down(self, key: int, now: float, may_type: bool) -> list[Press | str]:
        if key in TWINS and not (key == pygame.K_SPACE and self.line and may_type):
            self.line = ""
            return [*self._contacts.close(TWINS[key], now)]
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB):
            line, self.line = self.line, ""
            return [line] if line else []
        if key == pygame.K_BACKSPACE:
            self.line = self.line[:-1]
        elif key == pygame.K_ESCAPE:
            self.line = ""
        return []
