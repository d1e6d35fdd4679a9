"""The size limits for a word list. Each is several times what the largest real list needs."""

from kiosk.support.files import MEGABYTE

LARGEST_LIST = 100 * MEGABYTE
# The limit is this high because a workbook of a million words unpacks to 100 MB of XML.
LARGEST_WORKBOOK = 300 * MEGABYTE
MOST_ENTRIES = 3_000_000
MOST_LINES = 5_000_000
# The limit on the number of files in one archive.
MOST_PARTS = 500
# The most lines in an .aff file. For comparison, the Frisian dictionary's has 233,000.
MOST_AFFIX_LINES = 1_000_000
# The most attempts to attach an affix: `MOST_TRIES_A_STEM` for one stem, and `MOST_TRIES` for the
# whole dictionary.
MOST_TRIES_A_STEM, MOST_TRIES = 100_000, 30_000_000
