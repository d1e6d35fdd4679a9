"""Works out what importing a list of members would change in the register."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kiosk.club.members import by_name, is_same_name, name_key
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _


@dataclass(frozen=True)
class Listed:
    """A row of the imported file. A field is None if the file does not give it."""

    line: int
    number: int
    name: str
    club: str | None = None
    category: str | None = None
    status: Status | None = None
    on_website: bool | None = None


@dataclass(frozen=True)
class Change:
    before: Member | None
    after: Member
    # Set if the row has a new name for the number of a member who has played games. It holds that
    # member. The secretary must say whether the row renames them or adds a new person.
    earlier_holder: Member | None = None

    @property
    def is_real(self) -> bool:
        return self.before != self.after

    def __str__(self) -> str:
        before, after = self.before, self.after
        if before is None:
            return _("new")
        differences = []
        if before.number != after.number:
            differences.append(_("was number {number}", number=before.number or "-"))
        if before.name != after.name:
            differences.append(_("was {name}", name=before.name))
        if before.club != after.club:
            differences.append(_("other club"))
        if before.category != after.category:
            differences.append(_("other category"))
        if before.status != after.status:
            differences.append(_("other status"))
        if before.on_website != after.on_website:
            differences.append(_("on the website") if after.on_website else _("not on the website"))
        return ", ".join(differences) or _("unchanged")


@dataclass(frozen=True)
class MemberList:
    """The rows of an imported member list, with the register as it was when the file was read."""

    path: Path
    rows: Sequence[Listed]
    known: Sequence[Member]
    # The ids of the members who have been in a game.
    with_history: Container[int]

    def changes(self, renamed: Mapping[int, bool]) -> list[Change]:
        """Returns a change for each row, and for each member who loses their number.

        A row with a member's name updates that member, even if the number differs. A row with a
        member's number but an unknown name may be a renamed member or a new person. `renamed` has
        the secretary's answers: it maps the number to True for a renamed member, and to False for a
        new person.
        """
        matches = self._matches_by_name()
        matched = {member.id for member in matches.values()}
        holders = {each.number: each for each in self.known if each.id not in matched}
        changes = []
        for row in self.rows:
            holder = holders.get(row.number) if row.number else None
            member = matches.get(row.line)
            if holder is None:
                changes.append(Change(member, _updated(member, row)))
            elif member is None:
                changes += self._new_name_on_number(row, holder, renamed.get(row.number))
            elif holder.status is Status.FORMER and row.status is not Status.FORMER:
                changes += [_number_freed(holder), Change(member, _updated(member, row))]
            else:
                raise self._number_in_use(row, holder)
        return changes

    def _new_name_on_number(
        self, row: Listed, holder: Member, is_renamed: bool | None
    ) -> list[Change]:
        has_history = holder.id in self.with_history
        if is_renamed is None:
            has_nothing_to_lose = not has_history and holder.status is not Status.FORMER
            is_renamed = has_nothing_to_lose or is_same_name(row.name, holder.name)
        earlier_holder = holder if has_history else None
        if is_renamed:
            return [Change(holder, _updated(holder, row), earlier_holder)]
        return [_number_freed(holder), Change(None, _updated(None, row), earlier_holder)]

    def _matches_by_name(self) -> dict[int, Member]:
        """Matches rows to members by name, and maps each matched row's line number to the member.

        If several people have the same name, the player number decides.
        """
        rows_with_name = Counter(name_key(row.name) for row in self.rows)
        members = by_name(self.known)
        matches = {}
        for row in self.rows:
            namesakes = members.get(name_key(row.name), [])
            on_this_number = [member for member in namesakes if member.number == row.number]
            is_only_one = len(namesakes) == 1 and rows_with_name[name_key(row.name)] == 1
            if on_this_number:
                matches[row.line] = on_this_number[0]
            elif is_only_one and not _is_visiting_namesake(row, namesakes[0]):
                matches[row.line] = namesakes[0]
        return matches

    def _number_in_use(self, row: Listed, holder: Member) -> KioskError:
        sentence = _(
            "{name} would get number {number}, which belongs to {other}, who is not in this"
            " file. Give {other} another number first.",
            name=row.name,
            number=row.number,
            other=holder.name,
        )
        return KioskError(located(self.path, row.line, sentence))


def summary(changes: Sequence[Change]) -> str:
    new = sum(change.before is None for change in changes)
    changed = sum(change.is_real for change in changes) - new
    return _(
        "{new} new, {changed} changed, {same} unchanged.",
        new=new,
        changed=changed,
        same=len(changes) - new - changed,
    )


def _is_visiting_namesake(row: Listed, member: Member) -> bool:
    """Whether the row is a guest who merely has the same name as this active member."""
    return row.status is Status.GUEST and member.status is Status.ACTIVE


def _number_freed(holder: Member) -> Change:
    """Takes a member's number away, which makes them a former member. They keep their results."""
    return Change(holder, replace(holder, number=0, status=Status.FORMER))


def _updated(member: Member | None, row: Listed) -> Member:
    member = member or Member(0, row.number, row.name)
    return replace(
        member,
        number=row.number,
        name=row.name,
        club=member.club if row.club is None else row.club,
        category=member.category if row.category is None else row.category,
        status=row.status or member.status,
        on_website=member.on_website if row.on_website is None else row.on_website,
    )
