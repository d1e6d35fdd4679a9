"""The list of members as a document."""

from collections.abc import Sequence

from kiosk.club.documents import Cell, Document, Listing
from kiosk.store.members import Member
from kiosk.support.i18n import _


def member_list(members: Sequence[Member], club: str) -> Document:
    """Builds the member list, with headers that `players import` can read back."""
    header = [_("Number"), _("Name"), _("Club"), _("Category"), _("Status")]
    rows: list[list[Cell]] = [
        [member.number or None, member.name, member.club, member.category, member.status.label]
        for member in members
    ]
    if not all(member.on_website for member in members):
        header.append(_("Keep off the website"))
        for row, member in zip(rows, members, strict=True):
            row.append("" if member.on_website else "x")
    return Document(_("Members"), "", club, [Listing(_("Members"), header, rows)])
