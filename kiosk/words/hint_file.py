"""The file of hints: sorted lines in small blocks, so that a look-up unpacks only one block.

The file is a zip archive with one member for each block. A line holds a key, such as a word, and
then its fields, separated by tabs. Each block is named after its first key.

To save room, a text is stored as its difference from another text: the number of letters to drop
from the end, and then the letters to add. So "3JE" turns DUBBEL into DUBJE. A key is stored as its
difference from the previous key, and a field as its difference from the key on its line.
"""

import io
import zipfile
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from os.path import commonprefix
from pathlib import Path
from string import digits

HINTS_FILE = Path(__file__).with_name("data") / "dutch-hints.zip"

_LINES_IN_A_BLOCK = 1500
_BLOCKS_KEPT = 8


def look_up(key: str) -> list[str]:
    """Returns the fields stored for a key, or an empty list if the file lacks it."""
    names = _archive().namelist()
    block = _block(names[max(bisect_right(names, key) - 1, 0)])
    return [_expanded(field, key) for field in block.get(key, "").split("\t") if field]


def packed(entries: Mapping[str, Sequence[str]]) -> bytes:
    """Returns the file's content. No key or field may contain a digit, tab or line break."""
    keys, content = sorted(entries), io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for start in range(0, len(keys), _LINES_IN_A_BLOCK):
            block = keys[start : start + _LINES_IN_A_BLOCK]
            lines = []
            for before, key in zip(["", *block], block, strict=False):
                fields = [_shortened(field, key) for field in entries[key]]
                lines.append("\t".join([_shortened(key, before), *fields]))
            # Pass a ZipInfo, which has a fixed date, so that the same hints always give the same
            # file.
            archive.writestr(zipfile.ZipInfo(block[0]), "\n".join(lines), zipfile.ZIP_BZIP2)
    return content.getvalue()


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(HINTS_FILE.read_bytes()))


@lru_cache(maxsize=_BLOCKS_KEPT)
def _block(name: str) -> dict[str, str]:
    lines, key = {}, ""
    for line in _archive().read(name).decode().split("\n"):
        stored_key, _tab, fields = line.partition("\t")
        key = _expanded(stored_key, key)
        lines[key] = fields
    return lines


def _shortened(text: str, other: str) -> str:
    """Encodes `text` relative to `other`. If they share no prefix, it is stored whole."""
    shared = len(commonprefix([text, other]))  # noqa: RUF071
    return f"{len(other) - shared}{text[shared:]}" if shared else text


def _expanded(stored: str, other: str) -> str:
    added = stored.lstrip(digits)
    if added == stored:
        return stored
    dropped = int(stored.removesuffix(added))
    return other[: len(other) - dropped] + added
