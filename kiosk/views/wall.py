"""What the players are shown."""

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
