"""The Dutch list that comes with the kiosk. `scripts/build_word_list.py` makes its files."""

import gzip
from functools import cache
from pathlib import Path

DEFAULT = "default"
# The same, and words that have lost a hyphen or an apostrophe: AUTOS, MEEETEN.
JOINED = "default-joined"
NAMES = (DEFAULT, JOINED)

WORDS_FILE = Path(__file__).with_name("data") / "dutch.txt.gz"
JOINED_FILE = WORDS_FILE.with_name("dutch-joined.txt.gz")


def index(name: str) -> bytes:
    words = gzip.decompress(WORDS_FILE.read_bytes())
    if name == JOINED:
        words += gzip.decompress(JOINED_FILE.read_bytes())
        return b"".join(sorted(words.splitlines(keepends=True)))
    return words


@cache
def size(name: str) -> int:
    files = [WORDS_FILE, JOINED_FILE] if name == JOINED else [WORDS_FILE]
    return sum(gzip.decompress(file.read_bytes()).count(b"\n") for file in files)
