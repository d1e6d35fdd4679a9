"""The evening at one moment. It never changes, so any thread may read it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import date

from kiosk.engine.corrections import Correction
from kiosk.engine.game import Game, Phase
from kiosk.engine.moves import Placement
from kiosk.engine.rules import Rules
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.hall.clock import Clock
from kiosk.hall.controls.state import State
from kiosk.hall.machine import MachineState
from kiosk.hall.steps import is_in_a_turn
from kiosk.hall.tournament import HallTournament
from kiosk.settings import Settings
from kiosk.views.jury import ScanView
from kiosk.views.wall import Page

# The game is compared by identity, and `wall_at` adds what the others show.
_NOT_COMPARED = ("game", "clock", "notice", "controls", "waiting_slips")


@dataclass(frozen=True)
class Notice:
    """A line on the wall for a while, such as why a button did nothing."""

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
    controls: State
    notice: Notice
    simulated: bool
    today: date
    machine: MachineState
    # The name of the member who draws, or drew, the first rack.
    first_drawer: str
    read_out: tuple[ReadOut, ...]
    # The computer's top by turn id, only while a finished game is reviewed and once it is found.
    review: Mapping[int, Placement]
    # What the camera has read and the jury has yet to confirm.
    waiting_slips: tuple[WaitingSlip, ...] = ()
    # None on a club evening.
    tournament: HallTournament | None = None

    @property
    def page(self) -> Page:
        return self.controls.page

    @property
    def scans(self) -> tuple[ScanView, ...]:
        return self.controls.scans

    @property
    def in_play(self) -> Game | None:
        return self.game if self.game and self.game.phase is not Phase.FINISHED else None

    @property
    def is_in_a_turn(self) -> bool:
        """Upkeep that would disturb the players must wait."""
        return is_in_a_turn(self.game, self.clock.is_running)

    @property
    def rules(self) -> Rules:
        """The rules of the next game, which give the empty board."""
        return self.settings.game.as_rules()

    def has_the_still_wall_of(self, other: "Snapshot") -> bool:
        compared = (each.name for each in fields(self) if each.name not in _NOT_COMPARED)
        return self.game is other.game and all(
            getattr(self, name) == getattr(other, name) for name in (*compared, "page")
        )
