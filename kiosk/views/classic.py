"""What the scorekeeper of a classic game is shown."""

from dataclasses import dataclass

from kiosk.views.jury import BoardView, WordView


@dataclass(frozen=True)
class SeatView:
    player: int
    name: str
    total: int
    held: int
    # The tiles left on the player's rack at the end, or empty if the kiosk cannot deduce them.
    end_rack: str


@dataclass(frozen=True)
class EntryView:
    number: int
    name: str
    what: str
    points: int


@dataclass(frozen=True)
class SheetView:
    seats: tuple[SeatView, ...]
    to_move: SeatView | None
    bag: int
    board: BoardView
    # The entries of the score sheet, newest first.
    entries: tuple[EntryView, ...]
    # The words of the last move, as long as it can still be challenged or vetoed.
    disputable: tuple[WordView, ...]
    has_clock: bool
    allows_challenge: bool
    allows_veto: bool
    allows_blank_swap: bool
    asks_end_racks: bool
