"""How documents name players: as the register has them today, and as openly as the club likes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kiosk.club.catalogue import Result, Score
from kiosk.club.documents import Link
from kiosk.club.members import name_key
from kiosk.settings.club import Naming
from kiosk.store.members import Member
from kiosk.support.i18n import _


@dataclass(frozen=True)
class Person:
    name: str
    member: Member | None

    @property
    def cell(self) -> str | Link:
        return Link(self.name, "member", self.member.id) if self.member else self.name

    @property
    def club(self) -> str:
        return self.member.club if self.member else ""

    @property
    def category(self) -> str:
        return self.member.category if self.member else ""


class People:
    def __init__(self, members: Iterable[Member], naming: Naming = "names") -> None:
        self.members = {member.id: member for member in members}
        self._naming = naming

    def member(self, member: Member, number: int | None = None) -> Person:
        number = number or member.number
        if not member.name or (self._naming == "numbers" and not number):
            return Person(_("Anonymous {id}", id=member.id), member)
        return Person(self._name(member.name, number), member)

    def player(self, score: Score) -> Person:
        if member := self.members.get(score.member or 0):
            return self.member(member, score.standing.player)
        return Person(self._name(score.name, score.standing.player), None)

    def players(self, result: Result) -> dict[int, Person]:
        return {score.standing.player: self.player(score) for score in result.scores}

    def recognise(self, names: dict[int, str]) -> dict[int, Member]:
        """Which member each player is, given a number and perhaps a name.

        The name goes first, since in another club or another year the number was someone else's.
        """
        known = [member for member in self.members.values() if member.name]
        by_number = {member.number: member for member in known}
        by_name: dict[tuple[str, ...], list[Member]] = {}
        for member in known:
            by_name.setdefault(name_key(member.name), []).append(member)
        found: dict[int, Member] = {}
        for player, name in sorted(names.items(), key=lambda each: not each[1]):
            namesakes, holder = by_name.get(name_key(name), []), by_number.get(player)
            if len(namesakes) == 1:
                holder = namesakes[0]
            is_free = holder not in found.values()
            if holder and is_free and set(name_key(name)) <= set(name_key(holder.name)):
                found[player] = holder
        return found

    def _name(self, name: str, number: int) -> str:
        if not name or self._naming == "numbers":
            return _("Player {number}", number=number)
        return initials(name) if self._naming == "initials" else name


def initials(name: str) -> str:
    """
    >>> initials("Anne-Marie van den Berg")
    'A.M.v.d.B.'
    """
    return "".join(f"{word[0]}." for word in re.findall(r"[^\W\d_][\w']*", name)) or "?"
