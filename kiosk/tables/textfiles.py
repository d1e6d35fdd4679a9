"""Text files as people save them: any common encoding, any line ending."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from kiosk.support.errors import KioskError, located
from kiosk.support.files import read_bytes
from kiosk.support.i18n import _, whole_number
from kiosk.support.progress import Progress

LONGEST_LINE = 1_000_000

# The magic bytes of a zip file (such as .xlsx or .ods), and of an .xls or .doc file.
ZIP_START = b"PK\x03\x04"
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_PDF_AND_RTF_STARTS = (b"%PDF-", b"{\\rtf")

# The encodings of Excel's "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)".
EXCEL_ENCODINGS = ("cp1252", "cp850", "mac_roman")
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *EXCEL_ENCODINGS,
)
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\u2028", "\f")
_DOS_END_OF_FILE = "\x1a"
_CHUNK = 100_000


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, path: Path) -> str:
    if content.startswith((ZIP_START, OLD_OFFICE_START)):
        raise KioskError(_("{file} is a workbook or an archive; save it as text.", file=path))
    if content.startswith(_PDF_AND_RTF_STARTS):
        raise KioskError(_("{file} is a PDF or RTF document; save it as text.", file=path))
    # Imported here, since most of the kiosk's processes never read a text file.
    import chardet

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1)
    if found["encoding"] is None:
        raise KioskError(_("{file} is not a text file.", file=path))
    return tidied(content.decode(found["encoding"], errors="replace"))


def tidied(text: str) -> str:
    """Normalises line endings and spaces, and removes invisible characters."""
    for ending in _LINE_ENDINGS:
        text = text.replace(ending, "\n")
    return without_invisible(text.replace(_DOS_END_OF_FILE, ""))


def without_invisible(text: str) -> str:
    """Drops invisible characters such as the soft hyphen, and makes every space a plain one."""
    if text.isascii():
        return text
    for character in set(text):
        match unicodedata.category(character):
            case "Cf":
                text = text.replace(character, "")
            case "Zs":
                text = text.replace(character, " ")
    return text


def lines(text: str, path: Path, most: int, progress: Progress | None = None) -> Iterator[str]:
    """Yields the lines of a text. It splits one chunk at a time, since there may be millions."""
    if text.count("\n") > most:
        raise KioskError(
            _("{file} has more than {count} lines.", file=path, count=whole_number(most))
        )
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        if end < 0:
            end = len(text)
        # Only the chunk's last line can be too long: the other lines end within `_CHUNK`
        # characters.
        last_line_start = max(start, text.rfind("\n", start, end) + 1)
        if end - last_line_start > LONGEST_LINE:
            longest = whole_number(LONGEST_LINE)
            cause = _("This line is longer than {count} characters.", count=longest)
            raise KioskError(located(path, text.count("\n", 0, end) + 1, cause))
        yield from text[start:end].split("\n")
        start = end + 1
        if progress:
            progress(min(1, start / len(text)))
