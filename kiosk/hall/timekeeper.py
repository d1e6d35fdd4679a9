"""Sounds the two signals of a turn on time, each exactly once."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kiosk.engine import commands, events
from kiosk.engine.game import Phase
from kiosk.hall.recorder import Recorder
from kiosk.support.signals import Signal

SAVE_CLOCK_SECONDS = 1.0
# The most seconds that a save is expected to block the writer. A worn SD card can be this slow.
_SLOWEST_SAVE_SECONDS = 5


class Timekeeper:
    def __init__(
        self, recorder: Recorder, sound: Callable[[Signal], None], now: Callable[[], float]
    ) -> None:
        self._recorder, self._sound, self._now = recorder, sound, now
        self._sounded: set[Signal] = set()
        self._sounding = threading.Lock()
        self._clock_saved_at = -math.inf

    def due_command(self) -> commands.TurnCommand | None:
        """Sound what is due, and return the command that records it.

        The sound comes first: a slow or failing disk must not make a signal late.
        """
        game, clock = self._recorder.in_play, self._recorder.clock
        if game is None or not clock.is_running:
            return None
        used = clock.used(self._now())
        if used >= game.rules.second_signal:
            self._give(Signal.SECOND, self._sounded)
            return commands.EndTime(game.turns[-1].id)
        if used >= game.rules.first_signal and game.phase is Phase.THINKING:
            self._give(Signal.FIRST, self._sounded)
            return commands.GiveFirstSignal(game.turns[-1].id)
        if min(self.seconds_to_signal(), self._now() - self._clock_saved_at) >= SAVE_CLOCK_SECONDS:
            self._clock_saved_at = self._now()
            self._recorder.save_clock()
        return None

    def seconds_to_signal(self) -> float:
        return self._next_signal()[1]

    @contextmanager
    def signal_timer(self) -> Iterator[None]:
        """Lets a timer thread sound the next signal, if it falls due during the `with` block.

        The writer cannot sound it then, because it may be waiting for a slow disk.
        """
        signal, seconds = self._next_signal()
        if seconds > _SLOWEST_SAVE_SECONDS:
            yield
            return
        # Keep a reference to this turn's set of sounded signals. The writer replaces
        # `self._sounded` when it restarts the clock, and the timer must not change the new set.
        sounded, due = self._sounded, self._now() + seconds

        def give_if_due() -> None:
            if self._now() >= due:
                self._give(signal, sounded)

        timer = threading.Timer(seconds, give_if_due)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def note(self, event: events.Event) -> None:
        if isinstance(event, events.ClockStarted):
            self._sounded = set()
        elif isinstance(event, events.TimeEnded):
            # If the leader ended the time early, the second signal has not sounded yet, so sound it
            # now.
            self._give(Signal.SECOND, self._sounded)

    def _next_signal(self) -> tuple[Signal, float]:
        """Returns the next signal that has not sounded, and the seconds until it is due."""
        game, clock = self._recorder.in_play, self._recorder.clock
        if game is None or not clock.is_running or Signal.SECOND in self._sounded:
            return Signal.SECOND, math.inf
        used = clock.used(self._now())
        if game.phase is Phase.THINKING and Signal.FIRST not in self._sounded:
            return Signal.FIRST, max(0, game.rules.first_signal - used)
        return Signal.SECOND, max(0, game.rules.second_signal - used)

    def _give(self, signal: Signal, sounded: set[Signal]) -> None:
        with self._sounding:
            if signal not in sounded:
                sounded.add(signal)
                self._sound(signal)
