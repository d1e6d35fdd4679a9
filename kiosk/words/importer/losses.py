"""Refuses an import that would leave out most of the file.

Such a file was probably misread. If the club then played with the few imported words as a binding
list, most slips would score zero.
"""

from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, whole_number
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Reason, Report
from kiosk.words.sentences import words_counted

# A file is refused if too few of its lines give a word, but only if it has at least this many
# lines. For a shorter file, the report shows at a glance what was left out.
_FEWEST_LINES_TO_ASK = 10


class FewWordsError(KioskError):
    """Only a small part of the file yields words. The user may choose to import them anyway."""


def check_losses(report: Report, options: ReadingOptions, path: Path, *, anyway: bool) -> None:
    if not report.taken and not report.left_out:
        raise KioskError(_("{file} holds no words.", file=path))
    if not report.taken:
        sentence = _("{file} does not look like a word list.", file=path)
        raise KioskError(f"{sentence} {_main_loss(report)}")
    lines = report.lines - report.count(*_asked_to_leave_out(options))
    keeps_little = lines >= _FEWEST_LINES_TO_ASK and report.taken < lines / 3
    # Also refuse a file in which most entries contain spaces or symbols. Counting lines can miss
    # that, since one line may hold many entries.
    understands_little = report.count(Reason.SPACE, Reason.SIGN) > 2 * report.taken
    if (keeps_little or understands_little) and not anyway:
        sentence = _(
            "{file} gives only {words} from {lines} lines, so it may have been misread.",
            file=path,
            words=words_counted(report.taken),
            lines=whole_number(report.lines),
        )
        raise FewWordsError(f"{sentence} {_main_loss(report)}")


def _asked_to_leave_out(options: ReadingOptions) -> list[Reason]:
    usual = ReadingOptions()
    is_asked = {
        Reason.SHORT: options.shortest > usual.shortest,
        Reason.LONG: options.longest < usual.longest,
        Reason.ACCENT: not options.accents,
    }
    return [reason for reason in is_asked if is_asked[reason]]


def _main_loss(report: Report) -> str:
    """Returns a sentence on the most common reason why entries were left out."""
    # Ignore text beside the words, such as definitions, unless nothing else was left out.
    reasons = [reason for reason in report.left_out if reason is not Reason.BESIDE]
    reason = max(reasons or report.left_out, key=report.count, default=None)
    if reason is None or report.repeated > report.count(*reasons):
        return _("Repeated: {count}.", count=whole_number(report.repeated))
    return _(
        '{reason}: {count}, such as "{example}".',
        reason=reason.label,
        count=whole_number(report.count(reason)),
        example=report.left_out[reason].examples[0],
    )
