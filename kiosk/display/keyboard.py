"""The keyboard at the wall: the buttons' twins, and a line for the rack or the word to lay."""

import pygame

from kiosk.support.presses import Button, Contacts, Press

# No scanner in keyboard mode sends any of these.
TWINS = {
    pygame.K_SPACE: Button.NEXT,
    pygame.K_F1: Button.NEXT,
    pygame.K_F2: Button.PAUSE,
    pygame.K_F3: Button.BACK,
    pygame.K_F4: Button.VIEW,
}

_LONGEST_LINE = 40
# While there is a line, Space is part of it. One that nobody sees, or a stray letter, must go.
_FORGET_UNSEEN_SECONDS = 2
_FORGET_LETTER_SECONDS = 20


class Keyboard:
    """A line is collected even when there is nothing to type, for a scanner in keyboard mode."""

    def __init__(self) -> None:
        self.line = ""
        self._last_line = ""
        self._typed_at = 0.0
        self._contacts = Contacts()

    def handle(self, event: pygame.event.Event, now: float) -> list[Press | str]:
        """The presses and finished lines that a key leads to."""
        if event.type == pygame.TEXTINPUT:
            self.line = (self.line + event.text).lstrip()[:_LONGEST_LINE]
            self._typed_at = now
        elif event.type == pygame.KEYUP and event.key in TWINS:
            self._contacts.open(TWINS[event.key], now)
        elif event.type == pygame.KEYDOWN:
            return self._key_down(event.key, now)
        return []

    def tick(self, now: float, line_is_shown: bool) -> list[Press]:
        patience = _FORGET_LETTER_SECONDS if line_is_shown else _FORGET_UNSEEN_SECONDS
        if now - self._typed_at > patience and not (line_is_shown and len(self.line) > 1):
            self.line = ""
        return self._contacts.holds(now)

    def _key_down(self, key: int, now: float) -> list[Press | str]:
        if key in TWINS and not (key == pygame.K_SPACE and self.line):
            self.line = ""
            return [*self._contacts.close(TWINS[key], now)]
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB) and self.line:
            self._last_line, self.line = self.line, ""
            return [self._last_line]
        if key == pygame.K_BACKSPACE:
            self.line = self.line[:-1]
        elif key == pygame.K_UP:
            self.line = self._last_line
        elif key == pygame.K_ESCAPE:
            self.line = ""
        return []
