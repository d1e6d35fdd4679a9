"""The two signals of a turn. They differ in rhythm, so that one buzzer can give both."""

from enum import Enum
from typing import NamedTuple


class Rhythm(NamedTuple):
    beeps: int
    seconds_on: float
    seconds_off: float

    @property
    def seconds(self) -> float:
        return self.beeps * (self.seconds_on + self.seconds_off)


class Signal(Enum):
    FIRST = Rhythm(beeps=1, seconds_on=1.0, seconds_off=0.0)
    SECOND = Rhythm(beeps=3, seconds_on=0.5, seconds_off=0.25)
