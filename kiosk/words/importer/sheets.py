"""A workbook's sheets as tab-separated text.

`tables.workbooks` knows dates and number formats, but needs half a minute for a million rows. A
word list needs only the letters, which this takes straight from the XML in a fifth of that time.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from xml.parsers import expat

from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _
from kiosk.tables.workbooks import MOST_COLUMNS
from kiosk.words.importer.limits import LARGEST_LIST, LARGEST_WORKBOOK, too_large_unpacked
from kiosk.words.importer.rows import Progress

_GAPS_AND_QUOTES = re.compile(r'(?:[\t\r\n"]|_x000[9AD]_)+')
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, LookupError, ValueError, EOFError)
_Attributes = dict[str, str]


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in content


def sheet_texts(content: bytes, path: Path, progress: Progress) -> dict[str, str]:
    """The visible sheets, by their titles."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _Workbook(archive, path, progress).texts()
    except (*_DAMAGE, RuntimeError, OSError) as error:
        raise KioskError(_("{file} is a damaged workbook; save it again.", file=path)) from error


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, path: Path, progress: Progress) -> None:
        self._archive, self._path, self._progress = archive, path, progress
        self._size = sum(member.file_size for member in archive.infolist())
        self._read = self._written = 0
        self._strings: list[str] = []
        if self._size > LARGEST_WORKBOOK:
            raise too_large_unpacked(path, LARGEST_WORKBOOK)

    def texts(self) -> dict[str, str]:
        targets = {}
        for link in self._elements("xl/_rels/workbook.xml.rels", "Relationship"):
            targets[link["Id"]] = posixpath.join("xl", link["Target"]).lstrip("/")
            if link["Type"].endswith("/sharedStrings"):
                self._read_cells(targets[link["Id"]])
        return {
            sheet["name"]: self._read_cells(targets[sheet["id"]])
            for sheet in self._elements("xl/workbook.xml", "sheet")
            if sheet.get("state", "visible") == "visible"
        }

    def _elements(self, member: str, wanted: str) -> list[_Attributes]:
        found = []

        def start(tag: str, attributes: _Attributes) -> None:
            if tag.rpartition(":")[2] == wanted:
                found.append({key.rpartition(":")[2]: each for key, each in attributes.items()})

        self._parse(member, start, None, None)
        return found

    def _read_cells(self, member: str) -> str:
        """Reads a sheet, or the table of strings that sheets refer to."""
        text = io.StringIO()
        row: list[str] = []
        pieces: list[str] = []
        cell: _Attributes = {}
        listening = False

        def start(tag: str, attributes: _Attributes) -> None:
            nonlocal cell, listening
            tag = tag.rpartition(":")[2]
            listening = tag in ("t", "v")
            if tag == "c":
                cell = attributes

        def characters(piece: str) -> None:
            if listening:
                pieces.append(piece)

        def end(tag: str) -> None:
            nonlocal listening
            tag, listening = tag.rpartition(":")[2], False
            if tag == "si":
                self._strings.append("".join(pieces))
                pieces.clear()
            elif tag == "c" and pieces:
                self._place(row, cell, "".join(pieces))
                pieces.clear()
            elif tag == "row":
                # Counted first: each cell of a row may refer to one long string.
                self._written += sum(map(len, row)) + len(row)
                if self._written > LARGEST_LIST:
                    raise too_large_unpacked(self._path, LARGEST_LIST)
                text.write("\t".join(row) + "\n")
                row.clear()

        self._parse(member, start, end, characters)
        return text.getvalue()

    def _place(self, row: list[str], cell: _Attributes, value: str) -> None:
        if cell.get("t") == "s":
            value = self._strings[int(value)]
        elif cell.get("t") == "b":
            # What a Dutch Excel makes of these two words.
            value = "WAAR" if value == "1" else "ONWAAR"
        column = 0
        for letter in cell.get("r", "").rstrip("0123456789")[:3]:
            column = column * 26 + ord(letter) - ord("A") + 1
        if max(column, len(row)) <= MOST_COLUMNS:
            row += [""] * (column - 1 - len(row))
            row.append(value if value.isalpha() else _GAPS_AND_QUOTES.sub(" ", value).strip())

    def _parse(
        self,
        member: str,
        start: Callable[[str, _Attributes], None],
        end: Callable[[str], None] | None,
        characters: Callable[[str], None] | None,
    ) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = characters
        parser.StartDoctypeDeclHandler = _refuse_entities
        with self._archive.open(member) as file:
            while chunk := file.read(MEGABYTE):
                parser.Parse(chunk, False)
                self._read += len(chunk)
                if self._read > self._size:
                    raise ValueError("a part is used twice")
                self._progress(self._read / self._size)
        parser.Parse(b"", True)


def _refuse_entities(*_declaration: object) -> None:
    raise ValueError("a workbook has no document type, with which XML can be made to swell")
