"""What the commands on members, games, seasons and tournaments share."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from datetime import date
from typing import TypeVar

import click

from kiosk.cli.settings import use_settings
from kiosk.club.days import parse_day
from kiosk.club.records import Records, open_records
from kiosk.settings.club import NAMINGS
from kiosk.store.database import LARGEST_ID
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.backups.restoring import refuse_vanished_store

_Command = TypeVar("_Command", bound=Callable[..., object])


def club_records(data: DataFolder, words: str | None = None) -> AbstractContextManager[Records]:
    """Opens the club's records with its settings. `words` replaces the settings' word list."""
    settings = use_settings(data, words)
    # If the store has been lost, refuse to go on. Opening it would create an empty store, and the
    # kiosk would then never notice the loss.
    refuse_vanished_store(data)
    return open_records(data, settings)


def stored_id(text: str) -> int:
    """Parses a game's or a tournament's id for click, which shows a ValueError as a usage error."""
    with suppress(ValueError):
        if 1 <= int(text) <= LARGEST_ID:
            return int(text)
    raise ValueError(_("{text!r} is no number from the list, such as 3.", text=text))


def typed_day(text: str) -> date:
    """Parses a date for click."""
    try:
        return parse_day(text)
    except KioskError as error:
        raise ValueError(str(error)) from error


def files_argument(names: Sequence[str]) -> Callable[[_Command], _Command]:
    return click.argument(
        "files",
        nargs=-1,
        type=click.Choice(names),
        metavar="[FILE]...",
        help="The files that you want. Name none to get them all.",
    )


show_option = click.option(
    "--show",
    type=click.Choice(list(NAMINGS)),
    help="Show people by name, initials or number. Without this, the settings decide.",
)
