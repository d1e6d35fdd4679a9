"""Rebuild the default word list from Debian's package wdutch."""

import gzip
from pathlib import Path

from kiosk.words.built_in import JOINED_FILE, WORDS_FILE
from kiosk.words.options import ReadingOptions
from kiosk.words.reading import load, read_list

SOURCE = Path("/usr/share/dict/dutch")


def main() -> None:
    words = read_list(load(SOURCE), ReadingOptions(longest=21)).lexicon
    joined = read_list(load(SOURCE), ReadingOptions(joined=True)).lexicon.changed([], words)
    # Without a time stamp, the same source gives the same bytes.
    WORDS_FILE.write_bytes(gzip.compress(words.index, mtime=0))
    JOINED_FILE.write_bytes(gzip.compress(joined.index, mtime=0))


if __name__ == "__main__":
    main()
