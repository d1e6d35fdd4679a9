"""Sends keystrokes from the wall's keyboard or number pad to the hall, one by one."""

from dataclasses import replace

import pygame

from kiosk.support import presses
from kiosk.support.presses import Button, Contacts, Keys, Press

# The keys that act as the four buttons. A scanner in keyboard mode never sends any of them.
_BUTTON_KEYS = {
    pygame.K_F1: Button.NEXT,
    pygame.K_F2: Button.PAUSE,
    pygame.K_F3: Button.BACK,
    pygame.K_F4: Button.VIEW,
}
_NAMED_KEYS = {
    pygame.K_RETURN: presses.ENTER,
    pygame.K_KP_ENTER: presses.ENTER,
    # Tab counts as Enter, since some scanners end a code with it.
    pygame.K_TAB: presses.ENTER,
    pygame.K_BACKSPACE: presses.BACKSPACE,
    pygame.K_ESCAPE: presses.ESCAPE,
    pygame.K_UP: presses.UP,
    pygame.K_DOWN: presses.DOWN,
}
# The number pad's keys, by scancode. A scancode names the physical key, so it does not depend on
# the keyboard layout or on Num Lock.
_NUMBER_PAD = {
    **{getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in "0123456789"},
    pygame.KSCAN_KP_PLUS: "+",
    pygame.KSCAN_KP_MINUS: "-",
    pygame.KSCAN_KP_MULTIPLY: "*",
    pygame.KSCAN_KP_DIVIDE: "/",
    pygame.KSCAN_KP_PERIOD: ".",
}
# The texts that the number pad can type. On some layouts its decimal key types a comma.
_NUMBER_PAD_TEXTS = {*_NUMBER_PAD.values(), ","}


class Keyboard:
    def __init__(self) -> None:
        self._buttons = Contacts()
        self._space_bar = Contacts()
        self._last_key_was_on_pad = False

    def handle(self, event: pygame.event.Event, now: float) -> list[Press | Keys]:
        """What to send to the hall for this event."""
        if event.type == pygame.TEXTINPUT:
            return self._text(event.text)
        if event.type == pygame.KEYDOWN:
            return self._key_down(event.key, event.scancode, now)
        if event.type == pygame.KEYUP and event.key == pygame.K_SPACE:
            self._space_bar.open(Button.NEXT, now)
        elif event.type == pygame.KEYUP and event.key in _BUTTON_KEYS:
            self._buttons.open(_BUTTON_KEYS[event.key], now)
        return []

    def holds(self, now: float) -> list[Press]:
        """Returns a press for each key that has now been down long enough to count as held."""
        by_space_bar = [replace(hold, by_space_bar=True) for hold in self._space_bar.holds(now)]
        return self._buttons.holds(now) + by_space_bar

    def _key_down(self, key: int, scancode: int, now: float) -> list[Press | Keys]:
        self._last_key_was_on_pad = scancode in _NUMBER_PAD
        if scancode in _NUMBER_PAD:
            return [Keys(_NUMBER_PAD[scancode])]
        if key == pygame.K_SPACE:
            # Send every press of the space bar, even one that quickly follows another. It may be a
            # space in a typed line rather than the NEXT button.
            self._space_bar.close(Button.NEXT, now)
            return [Press(Button.NEXT, by_space_bar=True)]
        if key in _BUTTON_KEYS:
            return [*self._buttons.close(_BUTTON_KEYS[key], now)]
        return [Keys(_NAMED_KEYS[key])] if key in _NAMED_KEYS else []

    def _text(self, text: str) -> list[Press | Keys]:
        # Ignore text from the space bar and the number pad. Their key-down events already sent it.
        if self._last_key_was_on_pad and text in _NUMBER_PAD_TEXTS:
            return []
        characters = "".join(text.split())
        return [Keys(characters)] if characters else []
