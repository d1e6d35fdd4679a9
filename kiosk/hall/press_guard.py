"""Keeps a double or a lingering press from doing two things."""

import math

from kiosk.support.presses import Button, Press

REPEAT_SECONDS = 0.6


class PressGuard:
    def __init__(self) -> None:
        self._acted_at: dict[Button, float] = {}
        self._pressed_in: dict[Button, str] = {}

    def admits(self, press: Press, step: str, now: float) -> bool:
        """A hold counts only in the step in which the button went down.

        Otherwise a slow finger on NEXT would start the clock and then end the turn.
        """
        began_in = self._pressed_in.pop(press.button, None)
        if press.held:
            return began_in == step
        if self.is_repeat(press, now):
            return False
        self._pressed_in[press.button] = step
        return True

    def is_repeat(self, press: Press, now: float) -> bool:
        return now - self._acted_at.get(press.button, -math.inf) < REPEAT_SECONDS

    def acted(self, press: Press, now: float) -> None:
        self._acted_at[press.button] = now
