"""The hall's dependencies on the outside world, such as time, sound and the machine."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random

from kiosk.hall.machine import MachineJob
from kiosk.support.signals import Signal
from kiosk.views.box import Mark


@dataclass(frozen=True)
class Surroundings:
    now: Callable[[], float]
    random: Random
    simulated: bool
    sound: Callable[[Signal], None]
    # The watchdog's heartbeat, which the writer thread calls at least once a second.
    beat: Callable[[], None] = lambda: None
    # Starts a job in the background, and must return at once. The job reports its outcome by
    # sending the hall an `Announce` request.
    start_job: Callable[[MachineJob], None] = lambda _job: None
    # Plays a soft sound for an entry at the box. It must not resemble a signal.
    chime: Callable[[Mark], None] = lambda _mark: None
    has_sheet_scanner: Callable[[], bool] = lambda: False
    is_scanning: Callable[[], bool] = lambda: False
    # Starts the sheet scanner, and must return at once.
    scan_pile: Callable[[], None] = lambda: None
    today: Callable[[], date] = date.today
