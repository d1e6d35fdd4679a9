"""Decides how documents name people: by their current name, within the privacy settings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.club.documents import Link
from kiosk.club.members import name_key
from kiosk.club.results import Result, Score
from kiosk.settings.club import Naming
from kiosk.store.entrants import Entrant
from kiosk.store.members import Member
from kiosk.support.i18n import _


@dataclass(frozen=True)
class Person:
    name: str
    member: Member | None = None
    # False for someone who is kept off the website. Documents then leave out their rows.
    is_shown: bool = True

    @property
    def cell(self) -> str | Link:
        return Link(self.name, "member", self.member.id) if self.member else self.name


class People:
    def __init__(
        self,
        members: Iterable[Member],
        website_shows: Naming | None = None,
        entrants: Iterable[Entrant] = (),
    ) -> None:
        """For the website, pass `website_shows`: whether it gives full names, initials or numbers.

        For any other document, pass None. Everyone then gets their full name, even a member who has
        asked to be kept off the website.
        """
        self.members = {member.id: member for member in members}
        self._naming = website_shows or "names"
        hidden = [each for each in self.members.values() if website_shows and not each.on_website]
        self._hidden_ids = {member.id for member in hidden}
        self._hidden_names = {name_key(member.name) for member in hidden if member.name}
        # A member who is kept off the website may have entered a tournament under another name.
        # Hide that name too.
        self._hidden_names |= {
            name_key(each.name)
            for each in entrants
            if each.name and each.member in self._hidden_ids
        }

    def member(self, member: Member, number: int | None = None) -> Person:
        """Returns the member as a document shows them.

        `number` is the player number that the member had in one game. If it is given, a name such
        as "Player 12" uses it instead of the member's current number.
        """
        number = number or member.number
        if member.id in self._hidden_ids:
            return _not_shown()
        if not member.name or (self._naming == "numbers" and not number):
            return Person(_("Anonymous {id}", id=member.id), member)
        return Person(self._name(member.name, number), member)

    def player(self, score: Score) -> Person:
        if member := self.members.get(score.member or 0):
            return self.member(member, score.player)
        # This player is not linked to a member. If they have the name of a member who is kept off
        # the website, hide them too, since they may be that member.
        if name_key(score.seat.name) in self._hidden_names:
            return _not_shown()
        return Person(self._name(score.seat.name, score.player))

    def entrant(self, entrant: Entrant) -> Person:
        if entrant.member in self._hidden_ids or name_key(entrant.name) in self._hidden_names:
            return _not_shown()
        if not entrant.name or self._naming == "numbers":
            return Person(_("Table {number}", number=entrant.table))
        return Person(self._name(entrant.name, entrant.table))

    def players(self, result: Result) -> dict[int, Person]:
        return {score.player: self.player(score) for score in result.scores}

    def _name(self, name: str, number: int) -> str:
        if not name or self._naming == "numbers":
            return _("Player {number}", number=number)
        return initials(name) if self._naming == "initials" else name


def _not_shown() -> Person:
    return Person(_("another player"), is_shown=False)


def initials(name: str) -> str:
    """
    >>> initials("Anne-Marie van den Berg")
    'A.M.v.d.B.'
    """
    words = re.findall(r"[^\W\d_][\w']*", name)
    return "".join(f"{word[0]}." for word in words) or "?"
