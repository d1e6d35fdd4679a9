"""What the hall needs of the world around it."""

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
    # Called by the writer itself, at least once a second, for a watchdog.
    beat: Callable[[], None] = lambda: None
    # Must return at once. Whoever does the job posts an Announce with the outcome.
    start_job: Callable[[MachineJob], None] = lambda _job: None
    # A soft sound for an entry at the box. It must not resemble a signal.
    chime: Callable[[Mark], None] = lambda _mark: None
    has_sheet_scanner: Callable[[], bool] = lambda: False
    is_scanning: Callable[[], bool] = lambda: False
    # Must return at once.
    scan_pile: Callable[[], None] = lambda: None
    today: Callable[[], date] = date.today
