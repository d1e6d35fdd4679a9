"""Text files as people save them: any common encoding, any line ending."""

import codecs
from contextlib import suppress
from pathlib import Path
from typing import IO

from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _

MEGABYTE = 1_000_000

# How a zip, such as an .xlsx, begins, and how an old Office file does.
ZIP_START = b"PK\x03\x04"
OFFICE_STARTS = (ZIP_START, b"\xd0\xcf\x11\xe0")
_DOCUMENTS = (b"%PDF-", b"{\\rtf")
_PLAINER = (
    *((invisible, "") for invisible in "\ufeff\u200b\u2060\xad\x1a"),
    *((ending, "\n") for ending in ("\r\r\n", "\r\n", "\r", "\u2028", "\f")),
    ("\xa0", " "),
)
# Windows, and Excel's "CSV (MS-DOS)" and "CSV (Macintosh)". The first wins a tie.
_CODE_PAGES = ("cp1252", "cp850", "mac_roman")
_ACCENTED = frozenset("áàâäçéèêëíîïñóòôöúùûüÁÀÂÄÇÉÈÊËÍÎÏÑÓÒÔÖÚÙÛÜ\ufeff\u2019")
_EXPECTED = _ACCENTED | frozenset("ãåøßšž€\xa0\u2013\u2018\u201c\u201d")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_within(file, path, limit)
    except OSError as error:
        raise KioskError(explain(error)) from error


def read_within(file: IO[bytes], path: Path, limit: int) -> bytes:
    content = file.read(limit + 1)
    if len(content) > limit:
        raise KioskError(_("{file} is larger than {size} MB.", file=path, size=limit // MEGABYTE))
    return content


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, path: Path) -> str:
    """Unicode or an old Western code page. Every line of the result ends in a plain newline."""
    if content.startswith(OFFICE_STARTS):
        raise KioskError(_("{file} is a workbook or an archive; save it as text.", file=path))
    if content.startswith(_DOCUMENTS):
        raise KioskError(_("{file} is a PDF or RTF document; save it as text.", file=path))
    with suppress(UnicodeDecodeError):
        wide = _wide_encoding(content)
        text = content.decode(wide) if wide else _narrow_text(content)
        if "\0" not in text:
            for odd, plain in _PLAINER:
                text = text.replace(odd, plain)
            return text
    raise KioskError(_("{file} is not a text file.", file=path))


def _wide_encoding(content: bytes) -> str | None:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = content[:200]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[0::2].count(0) > len(start) / 4:
        return "utf-16-be"
    return None


def _narrow_text(content: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return content.decode("utf-8")
    if b"\0" in content:
        return "\0"
    # Two files joined into one, or one edited on two computers, hold both UTF-8 and a code page.
    text = content.decode("utf-8", "surrogateescape")
    if _ACCENTED.isdisjoint(text):
        text = content.decode("ascii", "surrogateescape")
    strays = {byte: count for byte in range(128, 256) if (count := text.count(_stray(byte)))}

    def likelihood(code_page: str) -> int:
        letters = bytes(strays).decode(code_page, "replace")
        return sum(n for c, n in zip(letters, strays.values(), strict=True) if c in _EXPECTED)

    code_page = max(_CODE_PAGES, key=likelihood)
    for byte in strays:
        text = text.replace(_stray(byte), bytes([byte]).decode(code_page))
    return text


def _stray(byte: int) -> str:
    """What ``surrogateescape`` makes of a byte that it cannot decode."""
    return chr(0xDC00 + byte)
