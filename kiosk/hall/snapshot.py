"""The evening at one moment. It never changes, so any thread may read it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import date

from kiosk.engine.corrections import Correction
from kiosk.engine.game import Game
from kiosk.engine.moves import Placement
from kiosk.engine.rules import Rules
from kiosk.hall.clock import Clock
from kiosk.hall.machine import MachineState
from kiosk.settings import Settings
from kiosk.views.jury import ScanView
from kiosk.views.wall import Page

_NOT_ON_THE_STILL_WALL = ("game", "clock", "notice", "scans")


@dataclass(frozen=True)
class Notice:
    """Why a button or the wall's keyboard did nothing. Everyone can read it."""

    text: str = ""
    until: float = -math.inf


@dataclass(frozen=True)
class ReadOut:
    """Corrections from the after-check of one game, which are read out before the next."""

    game_id: int
    day: str
    corrections: tuple[Correction, ...]


@dataclass(frozen=True)
class Snapshot:
    game_id: int
    # The last game, also once it is finished.
    game: Game | None
    settings: Settings
    step: str
    clock: Clock
    page: Page
    notice: Notice
    scans: tuple[ScanView, ...]
    simulated: bool
    today: date
    machine: MachineState
    # The name of the member who draws, or drew, the first rack.
    first_drawer: str
    read_out: tuple[ReadOut, ...]
    # The computer's top by turn id, only while a finished game is reviewed and once it is found.
    review: Mapping[int, Placement]

    @property
    def rules(self) -> Rules:
        """Those of the next game, for the empty board."""
        return self.settings.game.as_rules()

    def has_the_still_wall_of(self, other: "Snapshot") -> bool:
        compared = (each.name for each in fields(self) if each.name not in _NOT_ON_THE_STILL_WALL)
        return self.game is other.game and all(
            getattr(self, name) == getattr(other, name) for name in compared
        )
