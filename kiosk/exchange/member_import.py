"""The secretary's list of members."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from kiosk.club.member_changes import Change, Listed, merge
from kiosk.club.members import checked_member, name_key
from kiosk.club.records import Records
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.exchange.member_columns import MEMBER_COLUMNS, STATUSES
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError, at_line
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import NO, YES, Row
from kiosk.tables.table import Table, TableFile, read_table

MOST_MEMBERS = HIGHEST_PLAYER_NUMBER


@dataclass(frozen=True)
class MemberPreview:
    # Of the columns that were read.
    headers: list[str]
    known: list[Member]
    changes: list[Change]

    @property
    def renames(self) -> bool:
        return any(
            change.before and name_key(change.before.name) != name_key(change.after.name)
            for change in self.changes
        )

    def save(self, records: Records) -> None:
        with records.database.writing():
            if records.register.named() != self.known:
                raise KioskError(_("The members have changed meanwhile; import the file again."))
            records.register.save([change.after for change in self.changes if change.is_real])


def preview_members(records: Records, file: TableFile) -> MemberPreview:
    table, known = read_table(file, MEMBER_COLUMNS), records.register.named()
    changes = merge(_listed(table, file), known, file.path)
    return MemberPreview(list(table.headers.values()), known, changes)


def _listed(table: Table, file: TableFile) -> list[Listed]:
    rows = list(islice((row for row in table.rows if not row.is_total("number")), MOST_MEMBERS + 1))
    if len(rows) > MOST_MEMBERS:
        raise KioskError(
            _("{file} has more than {limit} rows.", file=file.path, limit=MOST_MEMBERS)
        )
    if not rows:
        raise KioskError(_("{file} holds no members.", file=file.path))
    members = []
    by_number: dict[int, Listed] = {}
    for row in rows:
        with at_line(file.path, row.line):
            members.append(member := _member(row))
            earlier = by_number.setdefault(member.number, member)
            if member.number and earlier is not member:
                raise KioskError(
                    _(
                        "Number {number} is given to {name}, and on line {line} to {other}.",
                        number=member.number,
                        name=member.name,
                        line=earlier.line,
                        other=earlier.name,
                    )
                )
    clubs = _usual_spellings(member.club for member in members)
    categories = _usual_spellings(member.category for member in members)
    return [
        replace(each, club=clubs[each.club], category=categories[each.category]) for each in members
    ]


def _member(row: Row) -> Listed:
    status = _status(row)
    has_no_number = status is Status.FORMER and not row.text("number")
    number = 0 if has_no_number else row.number("number")
    club, category = row.text("club"), row.text("category")
    member = checked_member(Member(0, number, _name(row), club, category, status or Status.ACTIVE))
    return Listed(
        row.line,
        number,
        member.name,
        member.club if "club" in row.headers else None,
        member.category if "category" in row.headers else None,
        status,
    )


def _name(row: Row) -> str:
    first, infix, last, name = (row.text(column) for column in ("first", "infix", "last", "name"))
    if name and last:
        # Beside a surname, Naam is the first name or the whole.
        is_whole = plain(last) in plain(name) and " " in name
        return name if is_whole else " ".join(filter(None, (first or name, infix, last)))
    # Beside a first name, Naam is the surname, as Flemish lists have it, or the whole.
    whole, part = name.casefold(), first.casefold()
    if whole.startswith(part + " ") or whole.endswith(" " + part):
        return name
    return " ".join(filter(None, (first, infix, last or name)))


def _status(row: Row) -> Status | None:
    meanings = {
        "guest": (Status.GUEST, None),
        "status": (Status.ACTIVE, Status.FORMER),
        "active": (Status.ACTIVE, Status.FORMER),
    }
    for column, (if_yes, if_no) in meanings.items():
        word = plain(row.text(column))
        if word and word not in STATUSES.keys() | YES | NO:
            raise KioskError(
                _("Column {column} needs active, guest or former, not {text}.", **row.quote(column))
            )
        status = STATUSES.get(word) or (if_yes if word in YES else if_no)
        if status and word not in ("", "-"):
            return status
    return None if meanings.keys().isdisjoint(row.headers) else Status.ACTIVE


def _usual_spellings(labels: Iterable[str | None]) -> dict[str | None, str | None]:
    """``ronse`` and ``Ronse.`` are the club that most rows call ``Ronse``."""
    counts = Counter(label for label in labels if label is not None)

    def bare(label: str) -> str:
        return unicodedata.normalize("NFKC", label).rstrip(".")

    def oddness(label: str) -> tuple[int, bool, bool]:
        return -counts[label], label != bare(label), not label.istitle()

    usual: dict[str, str] = {}
    spellings: dict[str | None, str | None] = {None: None}
    for label in sorted(counts, key=oddness):
        spellings[label] = usual.setdefault(bare(label).casefold(), label)
    return spellings
