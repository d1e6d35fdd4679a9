"""The playable words in a file, however it was saved."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kiosk.engine.lexicon import Lexicon
from kiosk.support.errors import KioskError
from kiosk.support.files import read_bytes
from kiosk.support.i18n import _
from kiosk.tables.textfiles import decode
from kiosk.words.importer import hunspell
from kiosk.words.importer.archives import unpack
from kiosk.words.importer.layout import ONE_A_LINE, find_layout
from kiosk.words.importer.limits import LARGEST_LIST
from kiosk.words.importer.rows import Progress, lines, share, unwatched
from kiosk.words.importer.sheets import is_workbook, sheet_texts
from kiosk.words.importer.word_filter import WordFilter
from kiosk.words.options import ReadingOptions
from kiosk.words.report import Reason, Report, number

# The names of what comes along with a list.
_ASIDE = re.compile(
    r"^(?:read.?me|lees.?m(?:ij|e)|licen[cst]|copy(?:ing|right)|change(?:s|log)|info\b|uitleg"
    r"|toelichting|colofon)|geschrapt|verwijderd|removed|\.(?:pdf|docx?|rtf|html?|md|png|jpe?g)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    lexicon: Lexicon
    report: Report


@dataclass(frozen=True)
class Part:
    """A file, a file in an archive, or a sheet."""

    path: Path
    text: str
    spreadsheet: bool = False
    affixes: hunspell.Affixes | None = None


def load(path: Path) -> dict[Path, bytes]:
    """The file, and the .aff file beside a .dic file."""
    files = {path: read_bytes(path, LARGEST_LIST)}
    if path.suffix.lower() == ".dic" and (affix_file := path.with_suffix(".aff")).is_file():
        files[affix_file] = read_bytes(affix_file, LARGEST_LIST)
    return files


def read_list(
    files: dict[Path, bytes], options: ReadingOptions, progress: Progress = unwatched
) -> Reading:
    """The words of all `files` together. The paths only name them."""
    path = next(iter(files))
    word_filter = WordFilter(options, path)
    texts = parts(files, word_filter.report, share(progress, 0, 0.4))
    start = 0.4 if any(map(is_workbook, files.values())) else 0
    size = sum(len(part.text) for part in texts)
    for part in texts:
        end = start + (0.9 - start) * len(part.text) / size
        size -= len(part.text)
        _read_part(part, word_filter, options.column, share(progress, start, end))
        start = end
    lexicon = word_filter.finish()
    check(word_filter.report, path)
    progress(1)
    return Reading(lexicon, word_filter.report)


def parts(files: dict[Path, bytes], report: Report, progress: Progress) -> list[Part]:
    unpacked: dict[Path, bytes] = {}
    for path, content in files.items():
        unpacked |= unpack(content, path)
    found = []
    for path in _without_asides(unpacked, report):
        content = unpacked[path]
        if path.suffix.lower() == ".aff":
            raise KioskError(_("{file} holds no words; give its .dic file.", file=path))
        if is_workbook(content):
            sheets = {
                path / title: text for title, text in sheet_texts(content, path, progress).items()
            }
            found += [Part(name, sheets[name], True) for name in _without_asides(sheets, report)]
        elif path.suffix.lower() == ".dic" and (affix_path := path.with_suffix(".aff")) in unpacked:
            rules = unpacked[affix_path]
            affixes = hunspell.Affixes(hunspell.decode_as_declared(rules, rules, path), affix_path)
            found.append(
                Part(path, hunspell.decode_as_declared(content, rules, path), False, affixes)
            )
        else:
            found.append(Part(path, decode(content, path), path.suffix.lower() in (".csv", ".tsv")))
    return [part for part in found if part.text and not part.text.isspace()]


def _read_part(part: Part, word_filter: WordFilter, column: int | None, progress: Progress) -> None:
    if part.path.suffix.lower() == ".dic" or hunspell.looks_like_dictionary(part.text):
        word_filter.add(_hunspell_entries(part, word_filter.report, progress))
        return
    layout = find_layout(part.text, part.path, column, spreadsheet=part.spreadsheet)
    if layout is None:
        raise KioskError(_("{file} does not look like a word list.", file=part.path))
    if layout != ONE_A_LINE or not word_filter.add_if_clean(part.text):
        word_filter.add(layout.entries(part.text, part.path, word_filter.report, progress))


def check(report: Report, path: Path) -> None:
    """Refuses a file of which little was understood, so that half a list never passes for one."""
    if report.taken and report.count(Reason.SPACE, Reason.SIGN) <= 2 * report.taken:
        return
    if not report.left_out:
        raise KioskError(_("{file} holds no words.", file=path))
    reason, tally = max(report.left_out.items(), key=lambda item: item[1].count)
    raise KioskError(
        _(
            '{file} does not look like a word list. {reason}: {count}, such as "{example}".',
            file=path,
            reason=reason.label,
            count=number(tally.count),
            example=tally.examples[0],
        )
    )


def _without_asides(names: Iterable[Path], report: Report) -> list[Path]:
    paths = dict.fromkeys(names)
    dictionaries = [
        path
        for path in paths
        if path.suffix.lower() == ".dic" and path.with_suffix(".aff") in paths
    ]
    lists = dictionaries or [path for path in paths if not _ASIDE.search(path.name)]
    kept = dict.fromkeys(lists) or paths
    for path in paths:
        if path not in kept and path.suffix != ".aff":
            report.leave_out(Reason.PART, path.name)
    return list(kept)


def _hunspell_entries(part: Part, report: Report, progress: Progress) -> Iterator[str]:
    stems = hunspell.stems(lines(part.text, part.path, progress))
    if part.affixes:
        forbidden = part.affixes.forbidden(hunspell.stems(lines(part.text, part.path)))
        yield from part.affixes.words(stems, forbidden)
        return
    for stem, flags in stems:
        if flags:
            report.leave_out(Reason.AFFIXED, f"{stem}/{flags}")
        yield stem
