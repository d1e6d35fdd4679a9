"""What a list of members from a file changes in the register."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kiosk.club.members import name_key
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _


@dataclass(frozen=True)
class Listed:
    """A member as a file gives them. None: the file does not say."""

    line: int
    number: int
    name: str
    club: str | None = None
    category: str | None = None
    status: Status | None = None


@dataclass(frozen=True)
class Change:
    before: Member | None
    after: Member

    @property
    def is_real(self) -> bool:
        return self.before != self.after

    def __str__(self) -> str:
        before, after = self.before, self.after
        if before is None:
            return _("new")
        earlier = {
            _("was number {number}", number=before.number or "-"): before.number != after.number,
            _("was {name}", name=before.name): before.name != after.name,
            _("other club"): before.club != after.club,
            _("other category"): before.category != after.category,
            _("other status"): before.status != after.status,
        }
        return ", ".join(text for text, differs in earlier.items() if differs) or _("unchanged")


def merge(listed: Sequence[Listed], known: Sequence[Member], path: Path) -> list[Change]:
    """A change for each row. Members whom the file leaves out stay as they are.

    A known name is that member, under whichever number, so a renumbered list keeps everyone's
    history. Any other name on a known number renames its member, unless that one has left.
    """
    matches = _by_name(listed, known)
    taken = {member.id for member in matches.values()}
    holders = {member.number: member for member in known if member.id not in taken}
    changes = []
    for row in listed:
        before, holder = matches.get(row.line), holders.get(row.number) if row.number else None
        if holder and holder.status is Status.FORMER and row.status is not Status.FORMER:
            changes.append(Change(holder, replace(holder, number=0)))
        elif holder and before:
            sentence = _(
                "{name} would get number {number}, which belongs to {other}, who is not in this"
                " file. Give {other} another number first.",
                name=row.name,
                number=row.number,
                other=holder.name,
            )
            raise KioskError(located(path, row.line, sentence))
        else:
            before = before or holder
        changes.append(Change(before, _updated(before or Member(0, row.number, row.name), row)))
    return changes


def summary(changes: Sequence[Change]) -> str:
    new = sum(change.before is None for change in changes)
    changed = sum(change.is_real for change in changes) - new
    return _(
        "{new} new, {changed} changed, {same} unchanged.",
        new=new,
        changed=changed,
        same=len(changes) - new - changed,
    )


def _by_name(listed: Sequence[Listed], known: Sequence[Member]) -> dict[int, Member]:
    """By line. Namesakes are told apart by their numbers."""
    rows = Counter(name_key(row.name) for row in listed)
    members: dict[tuple[str, ...], list[Member]] = {}
    for member in known:
        members.setdefault(name_key(member.name), []).append(member)
    matches = {}
    for row in listed:
        namesakes = members.get(key := name_key(row.name), [])
        if len(namesakes) == rows[key] == 1:
            matches[row.line] = namesakes[0]
        elif same := [member for member in namesakes if member.number == row.number]:
            matches[row.line] = same[0]
    return matches


def _updated(member: Member, row: Listed) -> Member:
    return replace(
        member,
        number=row.number,
        name=row.name,
        club=member.club if row.club is None else row.club,
        category=member.category if row.category is None else row.category,
        status=row.status or member.status,
    )
