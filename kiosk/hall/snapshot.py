"""The evening at one moment. It never changes, so any thread may read it."""

import math
from dataclasses import dataclass

from kiosk.engine.game import Game
from kiosk.engine.rules import Rules
from kiosk.hall.clock import Clock
from kiosk.views.jury import ScanView
from kiosk.views.wall import Page


@dataclass(frozen=True)
class Notice:
    """Why a button or the wall's keyboard did nothing. Everyone can read it."""

    text: str = ""
    until: float = -math.inf


@dataclass(frozen=True)
class Snapshot:
    game_id: int
    # The last game, also once it is finished.
    game: Game | None
    # Those of the next game, for the empty board.
    rules: Rules
    step: str
    clock: Clock
    page: Page
    notice: Notice
    scans: tuple[ScanView, ...]
    scan_problem: str
    simulated: bool
