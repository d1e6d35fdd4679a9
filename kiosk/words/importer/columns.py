"""Guesses from a table's first rows which columns hold the words."""

from collections.abc import Sequence

from kiosk.words.importer.cells import Row, are_sorted, is_wordlike, usual_case, variety

# A column with at most this many distinct values holds labels, such as parts of speech.
_MOST_CLASSES = 30


class SampleColumns:
    """Classifies the columns of sample rows.

    `by_spaces` is true if the rows were split on spaces. Such rows may be sentences rather than a
    table.
    """

    def __init__(self, rows: Sequence[Row], *, by_spaces: bool) -> None:
        self._rows, self._by_spaces = rows, by_spaces
        # The filled cells of each column.
        self._cells = [
            [row[place] for row in rows if place < len(row) and row[place]]
            for place in range(max(map(len, rows), default=0))
        ]
        # The columns in which most cells are a single word.
        self.with_words = [
            place
            for place, cells in enumerate(self._cells)
            if sum(map(is_wordlike, cells)) > len(cells) / 2
        ]
        # The columns in `with_words` that could be the word list itself.
        self.candidates = self._candidates()

    def all_hold_the_list(self) -> bool:
        """Whether the candidate columns together form one word list, like a newspaper's columns."""
        if len(self.candidates) < 2:
            return False
        columns = [self._cells[place] for place in self.candidates]
        across = [
            row[place]
            for row in self._rows
            for place in self.candidates
            if place < len(row) and row[place]
        ]
        if are_sorted(across) or all(are_sorted(cells) for cells in columns if len(cells) > 2):
            return variety(across) > 0.4
        if variety(across) < 0.8:
            return False
        # If only the first column is sorted, the other columns describe its words.
        if len(self._rows) >= 8 and are_sorted(columns[0]):
            return False
        # The columns are unsorted. Two columns of a table may be words and their translations. More
        # columns, or words with just spaces between them, are taken to be one list.
        return self._by_spaces or len(columns) > 2

    def first_holds_the_list(self) -> bool:
        """Whether the first candidate column is the word list, and the others only describe it."""
        if not self._by_spaces:
            return len(self.candidates) == 1
        if self.candidates[0] != self.with_words[0]:
            return False
        first = self._cells[self.candidates[0]]
        others = [cell for place in self.candidates[1:] for cell in self._cells[place]]
        if not others:
            return variety(first) > 0.9 or are_sorted(first)
        # Definitions repeat common words, so they have less variety than a word list.
        return are_sorted(first) and variety(others) < 0.8

    def are_ambiguous(self) -> bool:
        """Whether there are several candidate columns, and the first looks like a word list."""
        return len(self.candidates) > 1 and variety(self._cells[self.candidates[0]]) > 0.8

    def unused(self) -> frozenset[int]:
        """Returns the mostly filled columns that are not candidates, such as row numbers."""
        return frozenset(
            place
            for place, cells in enumerate(self._cells)
            if place not in self.candidates and len(cells) >= max(3, len(self._rows) / 2)
        )

    def _candidates(self) -> list[int]:
        varied = [place for place in self.with_words if variety(self._cells[place]) > 0.4]
        if not varied:
            # Every column has many repeated values, perhaps because the list gives each word
            # several times. Take the first column that has too many different values to be labels
            # such as "noun" and "verb".
            counts = {place: len(set(self._cells[place])) for place in self.with_words}
            return [place for place, count in counts.items() if count > _MOST_CLASSES][:1]
        first = varied[0]
        if usual_case(self._cells[first]) == "capitals":
            # The words are in capitals, so the lower-case columns hold their definitions. Drop
            # those.
            varied = [p for p in varied if usual_case(self._cells[p]) in ("capitals", None)]
        if self._holds_phrases(first + 1):
            # The next column holds definitions. A comma in a definition may have pushed its last
            # words into further columns. Such columns are only partly filled, so drop those.
            varied = [p for p in varied if p == first or self._is_full(p)]
        return varied

    def _holds_phrases(self, place: int) -> bool:
        cells = self._cells[place] if place < len(self._cells) else []
        return sum(" " in cell for cell in cells) > len(cells) / 2

    def _is_full(self, place: int) -> bool:
        return len(self._cells[place]) > 0.9 * len(self._rows)
