"""Giving the two signals on time, each once."""

import math
from collections.abc import Callable

from kiosk.engine import commands, events
from kiosk.engine.game import Phase
from kiosk.hall.recorder import Recorder
from kiosk.signals import Signal

SAVE_CLOCK_SECONDS = 1.0


class Timekeeper:
    def __init__(
        self, recorder: Recorder, sound: Callable[[Signal], None], now: Callable[[], float]
    ) -> None:
        self._recorder, self._sound, self._now = recorder, sound, now
        self._sounded: set[Signal] = set()
        self._clock_saved_at = -math.inf

    def look(self) -> commands.TurnCommand | None:
        """Sound what is due, and return the command that records it.

        The sound comes first: a slow or failing disk must not make a signal late.
        """
        game, clock = self._recorder.in_play, self._recorder.clock
        if game is None or not clock.is_running:
            return None
        used = clock.used(self._now())
        if used >= game.rules.second_signal:
            self._give(Signal.SECOND)
            return commands.EndTime(game.turns[-1].id)
        if used >= game.rules.first_signal and game.phase is Phase.THINKING:
            self._give(Signal.FIRST)
            return commands.GiveFirstSignal(game.turns[-1].id)
        if min(self.seconds_to_signal(), self._now() - self._clock_saved_at) >= SAVE_CLOCK_SECONDS:
            self._clock_saved_at = self._now()
            self._recorder.save_clock()
        return None

    def seconds_to_signal(self) -> float:
        """Until the next one that has not sounded."""
        game, clock = self._recorder.in_play, self._recorder.clock
        if game is None or not clock.is_running or Signal.SECOND in self._sounded:
            return math.inf
        first_is_next = game.phase is Phase.THINKING and Signal.FIRST not in self._sounded
        due = game.rules.first_signal if first_is_next else game.rules.second_signal
        return max(0, due - clock.used(self._now()))

    def note(self, event: events.Event) -> None:
        if isinstance(event, events.ClockStarted):
            self._sounded.clear()
        elif isinstance(event, events.TimeEnded):
            # The leader may have ended the time early.
            self._give(Signal.SECOND)

    def _give(self, signal: Signal) -> None:
        if signal not in self._sounded:
            self._sounded.add(signal)
            self._sound(signal)
