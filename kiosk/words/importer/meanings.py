"""Reads lists with a word and its meaning on each line: ``FJORD : diepe inham, zeearm``.

Such a line is cut once, after its word. A comma or a semicolon further on belongs to the meaning.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.words.importer.cells import Row, are_sorted, case_of, is_wordlike, variety

# Only this many characters of a line are examined, since searching a very long one is slow.
_LONGEST_LOOK = 300
# Matches a line's optional number or bullet, and captures its first word and the rest.
_LINE = re.compile(r'[\s"]*(?:(?:\d+[.)]?|[-*\u2022])\s+)?([^\s:=(\[,;|]+)(.*)')
# The separators that people put between a word and its meaning.
_DASH = re.compile(r"\s++[-\u2013\u2014]\s")
_SIGN = re.compile(rf"\s*+[:=(\[]|{_DASH.pattern}")
_ONLY_A_GAP = re.compile(r" +[^\s,;|]")
_LETTERS = re.compile(r"[^\W\d_]+")
_TWO_WORDS = re.compile(r"[^\W\d_] [^\W\d_]")
_PUNCTUATION = re.compile(r"\w[,;.] \w|[(\[]")
# Matches a delimiter between table cells. A comma or semicolon with a space after it is
# punctuation, and does not match.
_CELL_BORDER = re.compile(r"\t|[;,|]\S")


@dataclass(frozen=True)
class WordAndMeaning:
    """How to tell the word from its definition, on a line of an imported list."""

    # True if the words are in capitals and the meanings are not.
    by_capitals: bool = False
    # True if a colon, a dash or a bracket separates the word from its meaning.
    by_sign: bool = False

    def cells(self, line: str) -> Row:
        """Splits a line into word and meaning.

        If the line only continues the previous line's meaning, the word is empty.
        """
        if not (found := _LINE.match(line[:_LONGEST_LOOK])):
            return [line.strip()]
        word, rest = found.groups()
        if word.startswith(("#", "//")):
            return [line.strip()]
        if self.by_capitals and not word[:2].isupper():
            return ["", line.strip()]
        if self.by_sign and _ONLY_A_GAP.match(rest) and not _SIGN.match(rest):
            # The word may contain a space: in "AD HOC : ..." it is AD HOC, and not just AD.
            sign = _SIGN.search(rest)
            more = rest[: sign.start()] if sign else rest
            if not self.by_capitals or more.isupper():
                word, rest = word + more, rest[len(more) :]
        return [word, rest.strip(" \t:=")]


def find_meanings(lines: Sequence[str]) -> WordAndMeaning | None:
    """Returns how words stand out from their meanings, or None if few lines have a meaning."""
    entries = [
        (found[1], found[2]) for line in lines if (found := _LINE.match(line[:_LONGEST_LOOK]))
    ]
    explained = [
        (word, rest) for word, rest in entries if is_wordlike(word) and _LETTERS.search(rest)
    ]
    if not explained or len(explained) < len(lines) / 4 or _are_all_words(explained):
        return None
    if _has_meanings_on_lines_of_their_own(entries):
        return WordAndMeaning(by_capitals=True)
    rests = [rest.strip() for _word, rest in explained]
    if _are_loose_words(rests) and any(len(_DASH.findall(f" {rest}")) > 1 for rest in rests):
        # The dashes separate words, as in "aap - noot - mies", so these lines have no meanings.
        return None
    by_capitals = [word for word, rest in explained if _stands_out_in_capitals(word, rest)]
    by_sign = [word for word, rest in explained if len(word) > 1 and _SIGN.match(rest)]
    # It is enough if 40% of the lines have their word in capitals, or a separator after it. The
    # other lines may be titles, or the second lines of long meanings.
    enough = 0.4 * len(explained)
    meanings = WordAndMeaning(len(by_capitals) > enough, len(by_sign) > enough)
    if meanings.by_capitals or meanings.by_sign:
        return meanings
    return meanings if _reads_as_meanings(explained) else None


def may_be_words_too(lines: Sequence[str], meanings: WordAndMeaning) -> bool:
    """Whether the "meanings" could be words for the list too, as in ``lopen: liep, gelopen``."""
    rests = [row[1] for row in map(meanings.cells, lines) if len(row) > 1 and row[1]]
    if meanings.by_capitals or not meanings.by_sign:
        return False
    # Real words seldom repeat. If these texts do, they are labels such as "noun" and "verb".
    return _are_loose_words(rests) and variety(rests) > 0.4


def cut_off_meaning(line: str, case: str | None) -> Row | None:
    """Splits a line into word and meaning, or returns None if the line has no meaning.

    This is for lists in which few lines have a meaning. The word must have the letter case `case`,
    like the list's other words. So a note such as "Bron: Van Dale" is not taken for an entry.
    """
    if (found := _LINE.match(line[:_LONGEST_LOOK])) and case_of(found[1]) == case:
        word, rest = found.groups()
        if _SIGN.match(rest) or _stands_out_in_capitals(word, rest):
            return [word, rest.strip(" \t:=")]
    return None


def _are_loose_words(rests: Sequence[str]) -> bool:
    """Whether `rests` are more words for the list (``liep, gelopen``) rather than meanings.

    Each of `rests` is the text after a line's first word. A meaning usually starts with a bracket,
    or is a phrase such as ``diepe inham``.
    """
    explaining = [rest for rest in rests if rest.startswith(("(", "[")) or _TWO_WORDS.search(rest)]
    return len(explaining) < len(rests) / 5


def _stands_out_in_capitals(word: str, rest: str) -> bool:
    # "FJORD inham" and "FJORD: inham" are a word with its meaning. "FJORD;inham" is not: a
    # semicolon, comma or tab separates the cells of a table.
    is_set_off = _ONLY_A_GAP.match(rest) or _SIGN.match(rest)
    return len(word) > 1 and word.isupper() and bool(is_set_off) and rest != rest.upper()


def _has_meanings_on_lines_of_their_own(entries: Sequence[tuple[str, str]]) -> bool:
    """Whether most lines with a word in capitals are followed by a line in lower case."""
    is_word = [word.isupper() and not rest.strip(" :") for word, rest in entries]
    explained = sum(
        is_word[place] and not next_word.isupper()
        for place, (next_word, _rest) in enumerate(entries[1:])
    )
    return explained > max(0.8 * sum(is_word), len(entries) / 5)


def _are_all_words(explained: Sequence[tuple[str, str]]) -> bool:
    """Whether all words on these lines, read from left to right, are in alphabetical order."""
    return are_sorted([each for word, rest in explained for each in _LETTERS.findall(word + rest)])


def _reads_as_meanings(explained: Sequence[tuple[str, str]]) -> bool:
    """Whether lines such as ``fjord diepe inham`` are each a word followed by its meaning.

    Only a space follows the word, so they could also be running text or rows of words.
    """
    words = [word for word, _rest in explained]
    rests = [rest for _word, rest in explained]
    if sum(bool(_ONLY_A_GAP.match(rest)) for rest in rests) < 0.8 * len(rests):
        return False
    # If the first words repeat a lot, this is running text and not a word list.
    if variety(words) < (0.5 if are_sorted(words) else 0.8):
        return False
    # In a table, the first column is trusted to hold the words only if it is sorted. Otherwise it
    # might be the column of meanings.
    is_table = sum(bool(_CELL_BORDER.search(rest)) for rest in rests) > 0.9 * len(rests)
    if is_table and not are_sorted(words):
        return False
    # Meanings have punctuation, and use the same small words often. A row of words does neither.
    is_punctuated = sum(bool(_PUNCTUATION.search(rest)) for rest in rests) >= len(rests) / 5
    words_in_rests = _LETTERS.findall(" ".join(rests))
    return is_punctuated or variety(words_in_rests) < 0.75 * variety(words)
