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

# Most of the wall view is cached until a snapshot differs from the previous one. These fields are
# left out of that comparison. `game` is compared separately, by identity. The other fields do not
# affect the cached part.
_NOT_COMPARED = ("game", "clock", "notice", "controls", "waiting_slips")


@dataclass(frozen=True)
class Notice:
    """A temporary message on the wall, such as why a button did nothing."""

    text: str = ""
    until: float = -math.inf


@dataclass(frozen=True)
class ReadOut:
    """Corrections made to a game after it finished. They are announced before the next game."""

    game_id: int
    day: str
    corrections: tuple[Correction, ...]


@dataclass(frozen=True)
class Snapshot:
    game_id: int
    # The latest game, whether it is in play or finished.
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
    # Maps turn ids to their best possible move. It is filled only while a finished game is
    # reviewed.
    review: Mapping[int, Placement]
    # The slips that the camera has read and the jury has yet to confirm.
    waiting_slips: tuple[WaitingSlip, ...] = ()
    # The tournament being played, or None on an ordinary club evening.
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
        """Whether a turn is under way. If so, disruptive maintenance must wait."""
        return is_in_a_turn(self.game, self.clock.is_running)

    @property
    def rules(self) -> Rules:
        """The rules of the next game. The wall uses them to draw the empty board."""
        return self.settings.game.as_rules()

    def has_same_static_wall(self, other: "Snapshot") -> bool:
        compared = (each.name for each in fields(self) if each.name not in _NOT_COMPARED)
        return self.game is other.game and all(
            getattr(self, name) == getattr(other, name) for name in (*compared, "page")
        )
