"""How much a word list may hold: several times the largest real one."""

from kiosk.textfiles import MEGABYTE

LARGEST_LIST = 100 * MEGABYTE
# A workbook of a million words is 100 MB of XML.
LARGEST_WORKBOOK = 300 * MEGABYTE
LONGEST_LINE = 1_000_000
MOST_ENTRIES = 3_000_000
MOST_LINES = 5_000_000
MOST_PARTS = 500
