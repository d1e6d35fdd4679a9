"""The sheet of two-letter words. It is the only aid that players may have on their table."""

from collections.abc import Sequence
from itertools import groupby

from kiosk.club.vocabulary import ClubVocabulary
from kiosk.paper.pdf import GREEN, HEIGHT, MARGIN, TINT, WIDTH, Pen
from kiosk.settings import Settings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.words.lookup import two_letter_words
from kiosk.words.sentences import list_title, words_counted

# In mm: the width of the column of first letters, the largest row height, and the largest cell
# width.
_INITIAL, _TALLEST_ROW, _WIDEST_CELL = 14, 12, 17


def two_letter_pdf(data: DataFolder, settings: Settings, list_name: str | None = None) -> bytes:
    """Returns one A4 page with a row for each first letter, in the largest font that fits."""
    vocabulary = ClubVocabulary(data, settings, list_name)
    words = two_letter_words(vocabulary.good_words)
    if not words:
        raise KioskError(_("{name} has no two-letter words.", name=vocabulary.word_list.pin.name))
    rows = [list(row) for _initial, row in groupby(words, key=lambda word: word[0])]
    pen = Pen(_("Two-letter words"))
    pen.new_page()
    subtitle = f"{list_title(vocabulary.word_list.pin.name)}: {words_counted(len(words))}"
    _draw_rows(pen, rows, pen.heading(_("Two-letter words"), subtitle, settings.club.name))
    return pen.finished()


def _draw_rows(pen: Pen, rows: Sequence[Sequence[str]], top: float) -> None:
    width = WIDTH - 2 * MARGIN
    height = min(_TALLEST_ROW, (HEIGHT - MARGIN - top) / len(rows))
    cell = min(_WIDEST_CELL, (width - _INITIAL) / max(map(len, rows)))
    size = min(0.7 * height, 0.44 * cell)
    for place, row in enumerate(rows):
        y = top + place * height
        if place % 2 == 0:
            pen.box(MARGIN, y, width, height, fill=TINT, edge=None)
        baseline = y + height / 2 + 0.34 * size
        pen.text(MARGIN + 5, baseline, row[0][0], size, bold=True, colour=GREEN, align="centre")
        for column, word in enumerate(row):
            pen.text(MARGIN + _INITIAL + column * cell, baseline, word, size)
