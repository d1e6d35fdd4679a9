"""Trying buttons and scanner without moving the game on."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from kiosk.hall.requests import Scanned
from kiosk.support.presses import Button, Press

# The page asks every second. A tablet that is closed or forgotten must not keep the buttons dead.
LAPSES_AFTER_SECONDS = 5
LONGEST_SECONDS = 300


@dataclass(frozen=True)
class Heard:
    buttons: frozenset[Button] = frozenset()
    scanned: str = ""
    filmed: str = ""


class SelfTest:
    def __init__(self, in_a_turn: Callable[[], bool], now: Callable[[], float]) -> None:
        self.heard = Heard()
        self._in_a_turn, self._now = in_a_turn, now
        self._started_at = self._watched_at = -math.inf

    @property
    def is_on(self) -> bool:
        now = self._now()
        return (
            now - self._watched_at < LAPSES_AFTER_SECONDS
            and now - self._started_at < LONGEST_SECONDS
            and not self._in_a_turn()
        )

    def start(self) -> None:
        self.heard = Heard()
        self._started_at = self._watched_at = self._now()

    def keep_on(self) -> None:
        self._watched_at = self._now() if self.is_on else -math.inf

    def stop(self) -> None:
        self._started_at = -math.inf

    def takes(self, command: object) -> bool:
        """True if this came from a device on test, and is none of the hall's business."""
        if not self.is_on:
            return False
        match command:
            case Press(button):
                self.heard = replace(self.heard, buttons=self.heard.buttons | {button})
            case Scanned(text, by_camera=True):
                self.heard = replace(self.heard, filmed=text)
            case Scanned(text):
                self.heard = replace(self.heard, scanned=text)
        return True
