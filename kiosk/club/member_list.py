"""The list of members as a document."""

from collections.abc import Sequence

from kiosk.club.documents import Document, Listing
from kiosk.store.members import Member
from kiosk.support.i18n import _


def member_list(members: Sequence[Member], club: str) -> Document:
    """With headers that `players import` reads."""
    header = [_("Number"), _("Name"), _("Club"), _("Category"), _("Status")]
    rows = [
        [member.number or None, member.name, member.club, member.category, member.status.label]
        for member in members
    ]
    return Document(_("Members"), "", club, [Listing(_("Members"), header, rows)])
