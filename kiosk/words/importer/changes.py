"""A yearly update: words to add and words to remove."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _
from kiosk.words.importer.reading import check, parts, read_list
from kiosk.words.importer.rows import lines, unwatched
from kiosk.words.importer.word_filter import WordFilter
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Reason, Report

Files = dict[Path, bytes]

_SIGNED = re.compile(r'["\s]*([-+\u2013\u2212])["\s;,]*([^\W\d_][^\t;,"]*).*')


@dataclass(frozen=True)
class Changes:
    added: set[str]
    removed: set[str]
    # On all the files together.
    report: Report


def read_changes(additions: Files, removals: Files, options: ReadingOptions) -> Changes:
    """Among the additions, a file may also have + or - before every word."""
    options = replace(options, column=None)
    added, removed, report = set[str](), set[str](), Report()
    for path, content in additions.items():
        if signed := _signed({path: content}, options, report):
            added |= signed["+"]
            removed |= signed["-"]
        else:
            added |= _words({path: content}, options, report)
    for path, content in removals.items():
        signed = _signed({path: content}, options, report)
        if signed and signed["+"]:
            raise KioskError(_("{file} has words with +; give it as the additions.", file=path))
        removed |= signed["-"] if signed else _words({path: content}, options, report)
    if not additions and not removals:
        raise KioskError(_("Give a file with words to add, one with words to remove, or both."))
    if both := sorted(added & removed):
        raise KioskError(_("{word} is both added and removed.", word=both[0]))
    return Changes(added, removed, report)


def _words(files: Files, options: ReadingOptions, report: Report) -> set[str]:
    reading = read_list(files, options)
    report.include(reading.report)
    return set(reading.lexicon)


def _signed(files: Files, options: ReadingOptions, report: Report) -> dict[str, set[str]] | None:
    """None if the file is a plain list."""
    path = next(iter(files))
    text = "\n".join(part.text for part in parts(files, Report(), unwatched))
    entries: dict[str, list[str]] = {"+": [], "-": []}
    own, unsigned, lacks_sign = Report(), 0, 0
    for line_number, line in enumerate(lines(text, path), 1):
        if found := _SIGNED.fullmatch(line):
            entries["+" if found[1] == "+" else "-"].append(found[2])
        elif line.strip(' \t;,"'):
            unsigned += 1
            own.leave_out(Reason.TITLE, line)
            is_below_title = entries["+"] or entries["-"]
            if is_below_title and line.strip().isalpha():
                lacks_sign = lacks_sign or line_number
    if len(entries["+"]) + len(entries["-"]) < max(1, unsigned):
        return None
    if lacks_sign:
        raise KioskError(located(path, lacks_sign, _("This word has no + or - before it.")))
    words = {}
    for sign, signed in entries.items():
        word_filter = WordFilter(options, path)
        word_filter.add(signed)
        words[sign] = set(word_filter.finish())
        own.include(word_filter.report)
    check(own, path)
    report.include(own)
    return words
