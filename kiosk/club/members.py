"""Who plays at the club."""

import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.engine.messages import quoted
from kiosk.engine.notation import drop_accents
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

LONGEST_TEXT = 60


class Status(StrEnum):
    ACTIVE = "active"
    GUEST = "guest"
    FORMER = "former"

    @property
    def label(self) -> str:
        titles = {Status.ACTIVE: _("active"), Status.GUEST: _("guest"), Status.FORMER: _("former")}
        return titles[self]


@dataclass(frozen=True)
class Member:
    # 0 for someone who is not stored yet.
    id: int
    # 0 for a former member whose number is free again.
    number: int
    # Empty once anonymised.
    name: str
    club: str = ""
    category: str = ""
    status: Status = Status.ACTIVE

    def checked(self) -> "Member":
        """With tidy texts; or KioskError, if the member cannot be stored like this."""
        lowest = 0 if self.status is Status.FORMER else 1
        if not lowest <= self.number <= HIGHEST_PLAYER_NUMBER:
            raise KioskError(
                _("A player's number is 1 to {highest}.", highest=HIGHEST_PLAYER_NUMBER)
            )
        name, club, category = map(short_text, (self.name, self.club, self.category))
        if not name:
            raise KioskError(_("The name is missing."))
        return replace(self, name=name, club=club, category=category)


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
