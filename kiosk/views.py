"""What the wall and the jury are shown. Texts are in the club's language already."""

from dataclasses import dataclass
from typing import Literal

Scene = Literal[
    "idle", "ready", "rack", "thinking", "writing", "collecting", "laid", "break", "result"
]
Page = Literal["board", "standings", "zeros"]


@dataclass(frozen=True)
class TileView:
    """On the board a small letter is a blank; on the rack ``?`` is."""

    letter: str
    value: int


@dataclass(frozen=True)
class SquareView:
    letter_factor: int
    word_factor: int
    tile: TileView | None
    is_new: bool


@dataclass(frozen=True)
class ClockView:
    seconds_left: int
    paused: bool


@dataclass(frozen=True)
class BlankView:
    letter: str
    square: str
    swapped: bool


@dataclass(frozen=True)
class WordLaidView:
    turn: int
    word: str
    square: str
    direction: str
    points: int
    blanks: tuple[BlankView, ...]


@dataclass(frozen=True)
class StandingView:
    rank: int
    player: int
    name: str
    total: int
    percent: float


@dataclass(frozen=True)
class ZerosView:
    """Player numbers only: a word on the wrong square may be a good word on the right one."""

    turn: int
    players: tuple[int, ...]
    refused_words: tuple[str, ...]


@dataclass(frozen=True)
class WallView:
    """Everything that players may see. No field can hold a move that was not laid."""

    language: str
    simulated: bool
    scene: Scene
    page: Page
    turn: int
    board: tuple[tuple[SquareView, ...], ...]
    rack: tuple[TileView, ...]
    clock: ClockView
    last_word: WordLaidView | None
    # The turn just before this one was cancelled, so the players skip a slip.
    follows_cancelled_turn: bool
    maximum: int
    standings: tuple[StandingView, ...]
    provisional: bool
    zeros: tuple[ZerosView, ...]
    next_does: str
    next_is_held: bool
    next_is_possible: bool
    notice: str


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
