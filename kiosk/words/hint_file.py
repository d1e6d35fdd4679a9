"""The file of hints: sorted lines in small blocks, so that a look-up unpacks only one block.

It is a zip archive. Each block is named after its first key, and a line is a key and its fields.
"""

import zipfile
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

HINTS_FILE = Path(__file__).with_name("data") / "dutch-hints.zip"

_LINES_IN_A_BLOCK = 4000


def look_up(key: str) -> list[str]:
    """The fields of a key; none if the file lacks it."""
    names = _block_names()
    block = names[max(bisect_right(names, key) - 1, 0)]
    with zipfile.ZipFile(HINTS_FILE) as archive:
        text = archive.read(block).decode()
    _before, _key, rest = text.partition(f"\n{key}\t")
    return rest.partition("\n")[0].split("\t") if rest else []


def write(entries: Mapping[str, Sequence[str]]) -> None:
    keys = sorted(entries)
    with zipfile.ZipFile(HINTS_FILE, "w") as archive:
        for start in range(0, len(keys), _LINES_IN_A_BLOCK):
            block = keys[start : start + _LINES_IN_A_BLOCK]
            text = "".join("\n" + "\t".join([key, *entries[key]]) for key in block)
            # A ZipInfo has a fixed date, so that the same hints give the same bytes.
            archive.writestr(zipfile.ZipInfo(block[0]), text, zipfile.ZIP_DEFLATED)


@cache
def _block_names() -> list[str]:
    with zipfile.ZipFile(HINTS_FILE) as archive:
        return archive.namelist()
