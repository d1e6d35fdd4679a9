"""Caches the index that the compiled search builds from a word list.

Each process memory-maps the cached file. The file holds the index, followed by a checksum. Its name
is a hash of the words, the alphabet and the format, so an outdated file is never opened.
"""

import hashlib
import mmap
import os
import zlib
from contextlib import suppress
from pathlib import Path

from kiosk.engine.lexicon import Lexicon
from kiosk.engine.rules import Rules
from kiosk.engine.search import Search, compiled, why_not_compiled
from kiosk.support.files import DataFolder, writing_whole

MOST_KEPT = 6

_SUFFIX = ".search"
_CHECKSUM_SIZE = 4


def open_search(lexicon: Lexicon, rules: Rules, data: DataFolder) -> Search:
    """Returns the compiled search if it can be used, and otherwise the slow one in Python.

    An index that is missing or damaged is built now.
    """
    if why_not_compiled(rules):
        return Search(lexicon, rules, None)
    digest = hashlib.sha256(lexicon.index)
    digest.update(compiled.index_kind(rules).encode())
    path = data.cache / (digest.hexdigest() + _SUFFIX)
    return Search(lexicon, rules, _mapped(path) or _built(path, lexicon, rules))


def _mapped(path: Path) -> memoryview | None:
    try:
        with path.open("rb") as file:
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):  # mmap raises ValueError for an empty file.
        return None
    index = content[:-_CHECKSUM_SIZE]
    if content[-_CHECKSUM_SIZE:] != _checksum(index, path):
        return None
    with suppress(OSError):
        os.utime(path)
    return index


def _built(path: Path, lexicon: Lexicon, rules: Rules) -> compiled.Index:
    index = compiled.build_index(lexicon, rules)
    # The cache only saves time, so a data folder that cannot be written is no error here.
    with suppress(OSError):
        with writing_whole(path) as file:
            file.writelines([index, _checksum(index, path)])
        _drop_least_used(path)
    return _mapped(path) or index


def _checksum(index: compiled.Index, path: Path) -> bytes:
    """Returns a checksum of the index and the file's name.

    The name is included so that an intact index of another list also fails the check.
    """
    return zlib.crc32(index, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_SIZE)


def _drop_least_used(newest: Path) -> None:
    """Deletes all but the `MOST_KEPT` most recently used index files.

    Temporary files from an interrupted write count as index files. `newest` is kept whatever its
    date, because a Pi without a clock battery may have the wrong date.
    """
    others = set(newest.parent.glob(f"*{_SUFFIX}*")) - {newest}
    for path in sorted(others, key=lambda each: -each.stat().st_mtime)[MOST_KEPT - 1 :]:
        path.unlink()
