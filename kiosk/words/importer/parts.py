"""Extracts the texts from a club's upload: plain files, files in an archive, and sheets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.progress import Progress
from kiosk.tables import textfiles, workbooks
from kiosk.words.importer import hunspell
from kiosk.words.importer.archives import unpack
from kiosk.words.importer.files import Files, is_dic
from kiosk.words.importer.limits import LARGEST_LIST, LARGEST_WORKBOOK, MOST_LINES
from kiosk.words.report import Reason, Report

# Matches the names of files and sheets to skip, such as a read-me, a licence or removed words.
_NO_LIST = re.compile(
    r"^(?:read.?me|lees.?m(?:ij|e)|licen[cst]|copy(?:ing|right)|change(?:s|log)|info\b|uitleg"
    r"|toelichting|colofon)|geschrapt|verwijderd|removed|\.(?:pdf|docx?|rtf|html?|md|png|jpe?g)$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Part:
    """The text of one file or sheet."""

    path: Path
    text: str
    # True for a workbook's sheet, and for a .csv or .tsv file. Such a text is more likely than a
    # plain list to start with a header row.
    is_spreadsheet: bool = False
    affixes: hunspell.Affixes | None = None

    def lines(self, progress: Progress | None = None) -> Iterator[str]:
        return textfiles.lines(self.text, self.path, MOST_LINES, progress)


def parts_of(files: Files, report: Report) -> list[Part]:
    """Returns the texts that may hold words, and records the skipped ones in the report."""
    unpacked: Files = {}
    for path, content in files.items():
        unpacked |= unpack(content, path)
    parts = []
    for path in _lists_among(unpacked, report):
        content = unpacked[path]
        if path.suffix.lower() == ".aff":
            raise KioskError(_("{file} holds no words; give its .dic file.", file=path))
        if workbooks.is_workbook(content):
            parts += _sheets(content, path, report)
        elif is_dic(path) and path.with_suffix(".aff") in unpacked:
            parts.append(_dictionary(content, unpacked[path.with_suffix(".aff")], path))
        else:
            is_spreadsheet = path.suffix.lower() in (".csv", ".tsv")
            parts.append(Part(path, textfiles.decode(content, path), is_spreadsheet))
    return [part for part in parts if part.text and not part.text.isspace()]


def _sheets(content: bytes, path: Path, report: Report) -> list[Part]:
    by_title = workbooks.read_sheets(content, path, LARGEST_WORKBOOK, LARGEST_LIST)
    texts = {path / title: text for title, text in by_title.items()}
    return [Part(name, texts[name], is_spreadsheet=True) for name in _lists_among(texts, report)]


def _dictionary(content: bytes, affix_file: bytes, path: Path) -> Part:
    rules = hunspell.decode_as_declared(affix_file, affix_file, path)
    affixes = hunspell.Affixes(rules, path.with_suffix(".aff"))
    return Part(path, hunspell.decode_as_declared(content, affix_file, path), affixes=affixes)


def _lists_among(names: Iterable[Path], report: Report) -> list[Path]:
    """Picks the files to read.

    If there are Hunspell dictionaries, it picks only those. Otherwise it skips the files with names
    such as "readme", unless that would leave none.
    """
    paths = list(names)
    dictionaries = [path for path in paths if is_dic(path) and path.with_suffix(".aff") in paths]
    lists = dictionaries or [path for path in paths if not _NO_LIST.search(path.name)] or paths
    for path in paths:
        if path not in lists and path.suffix != ".aff":
            report.leave_out(Reason.PART, path.name)
    return lists
