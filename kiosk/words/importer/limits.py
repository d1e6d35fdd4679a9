"""How much a word list may hold: several times the largest real one."""

from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _

LARGEST_LIST = 100 * MEGABYTE
# A workbook of a million words is 100 MB of XML.
LARGEST_WORKBOOK = 300 * MEGABYTE
LONGEST_LINE = 1_000_000
MOST_ENTRIES = 3_000_000
MOST_LINES = 5_000_000
MOST_PARTS = 500
# The Frisian dictionary has 233,000.
MOST_AFFIX_LINES = 1_000_000
# How often an affix is tried on a stem: on one, and on all together.
MOST_TRIES_A_STEM, MOST_TRIES = 100_000, 30_000_000


def too_large_unpacked(path: Path, limit: int) -> KioskError:
    size = limit // MEGABYTE
    return KioskError(_("{file} is larger than {size} MB once unpacked.", file=path, size=size))
