"""How much a word list may hold: several times the largest real one."""

from kiosk.support.files import MEGABYTE

LARGEST_LIST = 100 * MEGABYTE
# A workbook of a million words is 100 MB of XML.
LARGEST_WORKBOOK = 300 * MEGABYTE
MOST_ENTRIES = 3_000_000
MOST_LINES = 5_000_000
# Files in one archive.
MOST_PARTS = 500
# The Frisian dictionary has 233,000.
MOST_AFFIX_LINES = 1_000_000
# How often an affix may be tried on a stem: on one stem, and on all of them together.
MOST_TRIES_A_STEM, MOST_TRIES = 100_000, 30_000_000
