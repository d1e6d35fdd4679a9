"""What the wall shows while the jury enters slips at the box.

Players see it, so no field can hold a slip's word or points.
"""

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
    """How many slips have been entered for the turn that the jury is working on."""

    turn: int
    entered: int
    # The numbers of the players whose slip is not in yet, in order.
    missing: tuple[int, ...]
    # The players whose scanned slip must be judged by hand, so that the jury can pick those out.
    for_the_jury: tuple[int, ...] = ()


@dataclass(frozen=True)
class KeyHint:
    """The name of a key or button and what it does now, such as "NEXT" and "Yes"."""

    key: str
    does: str


@dataclass(frozen=True)
class MenuItem:
    label: str
    # In the self-test, whether this device has been seen to work. None in other menus.
    is_ticked: bool | None = None
    # The number that chooses this item. None in the self-test.
    number: int | None = None


@dataclass(frozen=True)
class MenuView:
    """A full-screen menu. Typing an item's number and Enter picks it."""

    title: str
    text: str
    items: tuple[MenuItem, ...]
    # The index of the item that NEXT chooses. None in the self-test and while a PIN is typed.
    selected: int | None


@dataclass(frozen=True)
class BoxView:
    # The slip that was scanned, and whose points or move must be entered next.
    pending: SlipOwner | None = None
    # How many characters have been typed. The wall draws a dot for each, so that the players cannot
    # read the entry.
    dots: int = 0
    # The tiles of a rack that is being typed, sorted. They are shown instead of the dots.
    tiles: str = ""
    # True in pile mode, where each scanned slip gets the same points as the previous one.
    is_pile: bool = False
    # The kind of message in `text`: the last entry was accepted or refused, or a question is open.
    mark: Mark | None = None
    text: str = ""
    # What the buttons and keys do while a question or the menu is open.
    keys: tuple[KeyHint, ...] = ()
    count: SlipCount | None = None
    # After the second signal: the best slip, whose word the jury must enter so that it can be laid.
    highest: SlipOwner | None = None
    menu: MenuView | None = None
