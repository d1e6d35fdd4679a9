"""Checking what is typed about a member, and comparing names."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.engine.messages import quoted
from kiosk.engine.notation import drop_accents
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

LONGEST_TEXT = 60


def checked_member(member: Member) -> Member:
    """The member with tidy texts. Raises KioskError if the member cannot be stored like this."""
    lowest = 0 if member.status is Status.FORMER else 1
    if not lowest <= member.number <= HIGHEST_PLAYER_NUMBER:
        raise KioskError(_("A player's number is 1 to {highest}.", highest=HIGHEST_PLAYER_NUMBER))
    name, club, category = map(short_text, (member.name, member.club, member.category))
    if not name:
        raise KioskError(_("The name is missing."))
    return replace(member, name=name, club=club, category=category)


def short_text(typed: str) -> str:
    """A name or a label, on one line."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(text) > LONGEST_TEXT:
        raise KioskError(
            _("{text} is longer than {limit} characters.", text=quoted(text), limit=LONGEST_TEXT)
        )
    if not text.isprintable():
        raise KioskError(_("{text} holds a character that cannot be shown.", text=quoted(text)))
    return text


def name_key(name: str) -> tuple[str, ...]:
    """The same for ``PEETERS, Renée`` and ``Renee Peeters``."""
    return tuple(sorted(drop_accents(name).casefold().replace(",", " ").split()))


def by_name(members: Iterable[Member]) -> dict[tuple[str, ...], list[Member]]:
    """The members who have each `name_key`."""
    namesakes: dict[tuple[str, ...], list[Member]] = {}
    for member in members:
        namesakes.setdefault(name_key(member.name), []).append(member)
    return namesakes
