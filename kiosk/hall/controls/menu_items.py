"""The kinds of menu item that open another screen."""

from collections.abc import Iterable
from functools import partial

from kiosk.hall.controls.state import Action, Item, Menu
from kiosk.hall.requests import Command
from kiosk.support.i18n import _


def submenu(title: str, items: Iterable[Item], text: str = "") -> Item:
    return Item(title, partial(Menu, title, text, tuple(items)))


def asking_first(
    label: str,
    warning: str,
    command: Command,
    number: int | None = None,
    question: str = "",
    done: str = "",
) -> Item:
    """Returns a menu item that asks for confirmation, for a command that cannot be undone.

    "No" is preselected, so pressing NEXT twice does nothing. `done` is shown after a "Yes", for a
    command whose effect cannot be seen on the wall.
    """
    choices = (Item(_("No"), Action()), Item(_("Yes"), Action(command, done)))
    asking = partial(Menu, question or f"{label}?", warning, choices, is_yes_or_no=True)
    return Item(label, asking, number)
