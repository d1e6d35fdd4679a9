"""What only leader and jury are shown."""

from dataclasses import dataclass

from kiosk.views.wall import WallView


@dataclass(frozen=True)
class SlipView:
    player: int
    name: str
    written: str
    outcome: str
    points: int
    remark: str


@dataclass(frozen=True)
class TurnView:
    id: int
    number: int
    rack: str
    word_laid: str
    cancelled: bool
    missing: tuple[int, ...]


@dataclass(frozen=True)
class CandidateView:
    move: str
    points: int
    tiles: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class RulingView:
    word: str
    # None while the word waits for the jury.
    accepted: bool | None


@dataclass(frozen=True)
class ScanView:
    id: int
    player: int
    turn: int
    turn_number: int


@dataclass(frozen=True)
class JuryView:
    """What only leader and jury see. Commands send `game` and `step` back, to show their age."""

    game: int
    step: str
    wall: WallView
    back_does: str
    back_is_possible: bool
    turns: tuple[TurnView, ...]
    last_collected: int | None
    # The turn whose slips are listed.
    shown: TurnView | None
    slips: tuple[SlipView, ...]
    without_slips: frozenset[int]
    highest_is_in: bool
    candidates: tuple[CandidateView, ...]
    rulings: tuple[RulingView, ...]
    scans: tuple[ScanView, ...]
    scan_problem: str
