"""The Dutch list that comes with the kiosk. `scripts/build_word_list.py` makes its files."""

import gzip
import io
import shutil
from functools import cache
from pathlib import Path

DEFAULT = "default"
# The default list plus words with their hyphen or apostrophe removed: AUTOS, MEEETEN.
JOINED = "default-joined"
NAMES = (DEFAULT, JOINED)

WORDS_FILE = Path(__file__).with_name("data") / "dutch.txt.gz"
JOINED_FILE = WORDS_FILE.with_name("dutch-joined.txt.gz")


def index(name: str) -> bytes:
    words = _unpacked(WORDS_FILE)
    if name == JOINED:
        words += _unpacked(JOINED_FILE)
        return b"".join(sorted(words.splitlines(keepends=True)))
    return words


@cache
def size(name: str) -> int:
    files = [WORDS_FILE, JOINED_FILE] if name == JOINED else [WORDS_FILE]
    return sum(_unpacked(file).count(b"\n") for file in files)


def _unpacked(file: Path) -> bytes:
    """Decompresses the file in chunks.

    `gzip.decompress` would need over twice the list's memory.
    """
    words = io.BytesIO()
    with gzip.open(file) as packed:
        shutil.copyfileobj(packed, words)
    return words.getvalue()
