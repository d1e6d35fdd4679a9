"""What the wall shows of the work at the box. No field can hold a slip's word or points."""

from dataclasses import dataclass
from typing import Literal

Mark = Literal["accepted", "refused", "question"]


@dataclass(frozen=True)
class SlipOwner:
    player: int
    name: str
    turn: int


@dataclass(frozen=True)
class SlipCount:
    """Of the turn that the jury is working on."""

    turn: int
    entered: int
    # The numbers of the players whose slip is not in yet, in order.
    missing: tuple[int, ...]
    # Whose slips the kiosk has read but does not enter. The jury pulls them from the pile.
    for_the_jury: tuple[int, ...] = ()


@dataclass(frozen=True)
class KeyHint:
    """Such as "NEXT" and "Yes"."""

    key: str
    does: str


@dataclass(frozen=True)
class MenuItem:
    label: str
    # Only in the self-test: whether this part has been seen to work.
    is_ticked: bool | None = None


@dataclass(frozen=True)
class MenuView:
    """It takes the whole wall. Items are numbered from 1, since a number and Enter chooses one."""

    title: str
    text: str
    items: tuple[MenuItem, ...]
    # The index of the item that NEXT chooses. None in the self-test and while a PIN is typed.
    selected: int | None


@dataclass(frozen=True)
class BoxView:
    # The slip that waits for its points or its move.
    pending: SlipOwner | None = None
    # How many characters have been typed. The wall draws a dot for each.
    dots: int = 0
    # In place of dots: the tiles of a rack that is being typed, in alphabetical order.
    tiles: str = ""
    # Each slip that is scanned gets the points of the one before.
    is_pile: bool = False
    # What became of the last entry, or the question that waits for an answer.
    mark: Mark | None = None
    text: str = ""
    # What the buttons and keys do while a question or the menu is open.
    keys: tuple[KeyHint, ...] = ()
    count: SlipCount | None = None
    # After the second signal: whose slip the jury must spell, so that its word is laid.
    highest: SlipOwner | None = None
    menu: MenuView | None = None
