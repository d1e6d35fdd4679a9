"""Text files as people save them: any common encoding, any line ending."""

import codecs
import re
from pathlib import Path

from kiosk.errors import KioskError, explain
from kiosk.i18n import _

MEGABYTE = 1_000_000

_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise KioskError(explain(error)) from error
    if len(content) > limit:
        raise KioskError(_("{file} is larger than {size} MB.", file=path, size=limit // MEGABYTE))
    return content


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252. Every line of the result ends in a plain newline."""
    if content.startswith(_OFFICE_FILES):
        raise KioskError(_("{file} is a workbook or an archive; save it as text.", file=path))
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r\r?\n|\r", "\n", _INVISIBLE.sub("", text)).replace("\xa0", " ")
    raise KioskError(_("{file} is not a text file.", file=path))


def _likely_encodings(content: bytes) -> list[str]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if content[1:4:2] == b"\0\0":
        return ["utf-16-le"]
    if content[0:4:2] == b"\0\0":
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
