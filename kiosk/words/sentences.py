"""The sentences that the console and the commands share about a list."""

from kiosk.engine.game import ANY_LENGTH
from kiosk.support.i18n import _, ngettext
from kiosk.words import built_in
from kiosk.words.imported_lists import Update
from kiosk.words.report import Report, number


def list_title(name: str) -> str:
    if name == built_in.DEFAULT:
        return _("The kiosk's Dutch list")
    return _("The kiosk's Dutch list, with AUTOS and MEEETEN") if name == built_in.JOINED else name


def words_counted(count: int) -> str:
    return ngettext("{shown} word", "{shown} words", count, shown=number(count))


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
        repeated=number(report.repeated),
        left_out=number(report.count(*report.left_out)),
    )


def updated(update: Update) -> str:
    return _(
        "Added: {added}. Removed: {removed}. Already as asked: {idle}.",
        added=number(update.added),
        removed=number(update.removed),
        idle=number(update.without_effect),
    )
