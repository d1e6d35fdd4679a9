"""Reading a yearly update: words to add and words to remove."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _
from kiosk.words.importer.files import Files
from kiosk.words.importer.layout import one_word_a_line
from kiosk.words.importer.losses import check_losses
from kiosk.words.importer.parts import Part, parts_of
from kiosk.words.importer.reading import add_parts
from kiosk.words.importer.word_filter import WordFilter
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Reason, Report

# Captures a line's leading plus or minus, and the first cell that starts with a letter.
_SIGNED = re.compile(r'["\s]*([-+\u2013\u2212])["\s;,]*([^\W\d_][^\t;,"]*).*')


@dataclass
class Changes:
    added: set[str] = field(default_factory=set)
    removed: set[str] = field(default_factory=set)
    # The combined report of all the files.
    report: Report = field(default_factory=Report)


def read_changes(
    additions: Files, removals: Files, options: ReadingOptions, *, anyway: bool = False
) -> Changes:
    """Reads the words to add and to remove.

    A file of additions may mark each word with + (add) or - (remove).

    Raises KioskError if too few of a file's lines hold a usable word, unless `anyway` is true.
    """
    if not additions and not removals:
        raise KioskError(_("Give a file with words to add, one with words to remove, or both."))
    changes = Changes()
    for usual_sign, files in (("+", additions), ("-", removals)):
        for path, content in files.items():
            words, report = _read_file(path, content, usual_sign, options)
            check_losses(report, options, path, anyway=anyway)
            if usual_sign == "-" and words["+"]:
                raise KioskError(_("{file} has words with +; give it as the additions.", file=path))
            changes.added |= words["+"]
            changes.removed |= words["-"]
            changes.report.include(report)
    if both := sorted(changes.added & changes.removed):
        raise KioskError(_("{word} is both added and removed.", word=both[0]))
    return changes


def _read_file(
    path: Path, content: bytes, usual_sign: str, options: ReadingOptions
) -> tuple[dict[str, set[str]], Report]:
    """Returns the file's words, grouped under "+" and "-", and a report.

    If the file has no signs, all its words go under `usual_sign`.
    """
    report = Report()
    parts = parts_of({path: content}, report)
    filters = {sign: WordFilter(options, path) for sign in "+-"}
    if signed := _lines_by_sign(parts, report):
        for sign, lines in signed.items():
            filters[sign].add(one_word_a_line(lines).entries(lines, report))
    else:
        add_parts(parts, filters[usual_sign], column=None)
    words = {}
    for sign, word_filter in filters.items():
        words[sign] = set(word_filter.finish())
        report.include(word_filter.report)
    return words, report


def _lines_by_sign(parts: Sequence[Part], report: Report) -> dict[str, list[str]] | None:
    """Groups the lines by their leading + or -, and removes that sign.

    Returns None if most lines have no sign.
    """
    signed: dict[str, list[str]] = {"+": [], "-": []}
    titles, forgotten_sign = Report(), ""
    for part in parts:
        for number, line in enumerate(part.lines(), 1):
            if found := _SIGNED.fullmatch(line):
                signed["+" if found[1] == "+" else "-"].append(found[2].strip())
            elif line.strip(' \t;,"'):
                titles.leave_out(Reason.TITLE, line)
                # A word without a sign may be a title if it comes before all signed words. If it
                # comes later, the author forgot its sign.
                if any(signed.values()) and line.strip().isalpha() and not forgotten_sign:
                    cause = _("This word has no + or - before it.")
                    forgotten_sign = located(part.path, number, cause)
    if sum(map(len, signed.values())) < max(1, titles.count(Reason.TITLE)):
        return None
    if forgotten_sign:
        raise KioskError(forgotten_sign)
    report.include(titles)
    return signed
