"""Sentences about a word list, shared by the console and the command line."""

from kiosk.engine.game import ANY_LENGTH
from kiosk.support.i18n import _, ngettext, whole_number
from kiosk.words import built_in
from kiosk.words.imported_lists import Update
from kiosk.words.report import Report


def list_title(name: str) -> str:
    if name == built_in.DEFAULT:
        return _("The kiosk's Dutch list")
    return _("The kiosk's Dutch list, with AUTOS and MEEETEN") if name == built_in.JOINED else name


def words_counted(count: int) -> str:
    return ngettext("{shown} word", "{shown} words", count, shown=whole_number(count))


def binding(up_to: int) -> str:
    if not up_to:
        return _("Not binding")
    if up_to == ANY_LENGTH:
        return _("Binding")
    return _("Binding up to {length} letters", length=up_to)


def imported(report: Report) -> str:
    return _(
        "Taken: {words}. Repeated: {repeated}. Left out: {left_out}.",
        words=words_counted(report.taken),
        repeated=whole_number(report.repeated),
        left_out=whole_number(report.count(*report.left_out)),
    )


def updated(update: Update) -> str:
    return _(
        "Added: {added}. Removed: {removed}. Already as asked: {idle}.",
        added=whole_number(update.added),
        removed=whole_number(update.removed),
        idle=whole_number(update.without_effect),
    )
