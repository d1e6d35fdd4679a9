"""Reading the secretary's list of members."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice

from kiosk.club.member_changes import Change, Listed, MemberList
from kiosk.club.members import checked_member, short_text
from kiosk.club.records import Records
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.exchange.member_columns import MEMBER_COLUMNS, STATUSES
from kiosk.exchange.spellings import refuse_misread_names, usual_spellings, whole_name
from kiosk.store.members import Member, Status
from kiosk.support.errors import KioskError, at_line
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import NO, YES, Row
from kiosk.tables.table import Table, TableFile, read_table

MOST_MEMBERS = HIGHEST_PLAYER_NUMBER


@dataclass(frozen=True)
class MemberPreview:
    # The headers of the columns that were read.
    headers: list[str]
    listed: MemberList
    changes: list[Change]

    @property
    def questions(self) -> list[Change]:
        """The changes that the secretary must decide on.

        In each, the file has a new name for the number of a member who has results. That may be the
        same member renamed, or a new person.
        """
        return [change for change in self.changes if change.earlier_holder]

    def answered(self, renamed: Mapping[int, bool]) -> "MemberPreview":
        """Returns the preview with the secretary's answers applied.

        `renamed` maps a member number to True for a renamed member, and to False for a new person.
        """
        return replace(self, changes=self.listed.changes(renamed))

    def save(self, records: Records) -> None:
        register = records.register
        with records.database.writing():
            now = register.named(), register.with_history()
            if now != (self.listed.known, self.listed.with_history):
                raise KioskError(_("The members have changed meanwhile; import the file again."))
            register.save([change.after for change in self.changes if change.is_real])


def preview_members(records: Records, file: TableFile) -> MemberPreview:
    table, register = read_table(file, MEMBER_COLUMNS), records.register
    known = register.named()
    refuse_misread_names(file, (member.name for member in known))
    listed = MemberList(file.path, _listed(table, file), known, register.with_history())
    return MemberPreview(list(table.headers.values()), listed, listed.changes({}))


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
    clubs = usual_spellings(member.club for member in members)
    categories = usual_spellings(member.category for member in members)
    return [
        replace(each, club=clubs[each.club], category=categories[each.category]) for each in members
    ]


def _member(row: Row) -> Listed:
    status = _status(row)
    has_no_number = status is Status.FORMER and not row.text("number")
    number = 0 if has_no_number else row.number("number")
    member = checked_member(Member(0, number, whole_name(row), status=status or Status.ACTIVE))
    club, category = _label(row, "club"), _label(row, "category")
    on_website = not row.flag("off_website") if row.text("off_website") else None
    return Listed(row.line, number, member.name, club, category, status, on_website)


def _label(row: Row, column: str) -> str | None:
    """Returns a cell's text.

    An empty cell gives None, which keeps the stored value. A dash gives "", which clears it.
    """
    text = short_text(row.text(column))
    return "" if text == "-" else text or None


def _status(row: Row) -> Status | None:
    """Returns the status that the row gives, or None to leave the member's status unchanged."""
    guest, status, active = (_status_word(row, column) for column in ("guest", "status", "active"))
    if guest in STATUSES:
        return STATUSES[guest]
    if guest in YES:
        return Status.GUEST
    for word in (status, active):
        if word in STATUSES:
            return STATUSES[word]
        if word:
            return Status.ACTIVE if word in YES else Status.FORMER
    # The only remaining case is a "no" in the Guest column, which means an active member.
    return Status.ACTIVE if guest else None


def _status_word(row: Row, column: str) -> str:
    """Returns the cell's normalised word, which is a status, a yes or a no.

    Returns "" for an empty cell or a dash.
    """
    word = plain(row.text(column))
    if word in ("", "-"):
        return ""
    if word not in STATUSES.keys() | YES | NO:
        raise KioskError(
            _("Column {column} needs active, guest or former, not {text}.", **row.quote(column))
        )
    return word
