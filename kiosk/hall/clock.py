"""The clock of a turn, on monotonic time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clock:
    seconds_used: float = 0.0
    running_since: float | None = None

    @property
    def is_running(self) -> bool:
        return self.running_since is not None

    def used(self, now: float) -> float:
        return self.seconds_used + (0 if self.running_since is None else now - self.running_since)

    def toggled(self, now: float) -> "Clock":
        return Clock(self.used(now), None if self.is_running else now)
