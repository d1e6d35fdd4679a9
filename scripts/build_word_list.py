"""Rebuild the default word list from Debian's package wdutch.

sudo apt-get install wdutch && .venv/bin/python scripts/build_word_list.py
"""

import gzip
import sys
from pathlib import Path

from kiosk.engine.lexicon import Lexicon
from kiosk.errors import KioskError
from kiosk.textfiles import read_text
from kiosk.words.library import DEFAULT_INDEX, LARGEST_LIST
from kiosk.words.reading import playable_words

SOURCE = Path("/usr/share/dict/dutch")


def main() -> None:
    try:
        lexicon = Lexicon.of(playable_words(read_text(SOURCE, LARGEST_LIST), SOURCE))
    except KioskError as error:
        sys.exit(f"{error} Install the Debian package wdutch.")
    # Without a time stamp, the same source gives the same bytes.
    DEFAULT_INDEX.write_bytes(gzip.compress(lexicon.index, mtime=0))
    print(f"{len(lexicon):,} words written to {DEFAULT_INDEX}")


if __name__ == "__main__":
    main()
