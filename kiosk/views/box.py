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
    # The players whose slip the camera has seen, but a juror must still check. The wall shows their
    # numbers, so that the jury can take those slips out of the pile.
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
    # Whether `text` says that an entry was accepted, says that it was refused, or asks a question.
    mark: Mark | None = None
    text: str = ""
    # What the buttons and keys do while a question or the menu is open.
    keys: tuple[KeyHint, ...] = ()
    count: SlipCount | None = None
    # After the second signal: the best slip, whose word the jury must enter so that it can be laid.
    highest: SlipOwner | None = None
    menu: MenuView | None = None
