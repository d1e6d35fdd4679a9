"""A word list that is used as it lies in memory, so that opening one costs nothing."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self


class Lexicon:
    """Words in A-Z. `index` holds them sorted, without repeats, each followed by a newline.

    >>> "QAT" in Lexicon.of(["QAT", "YEN"])
    True
    """

    def __init__(self, index: bytes) -> None:
        self.index = index

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        return cls("\n".join([*sorted(set(words)), ""]).encode("ascii"))

    def __len__(self) -> int:
        return self.index.count(b"\n")

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        key = word.encode()
        return self.index.startswith(key + b"\n", _seek(self.index, key, 0, len(self.index)))

    @cached_property
    def root(self) -> "Prefix":
        """The empty prefix. The tree below it grows as it is walked."""
        return Prefix(self.index, b"", 0, len(self.index))


class Prefix:
    """The beginning of one or more words: a stretch of the index."""

    def __init__(self, index: bytes, text: bytes, start: int, end: int) -> None:
        self._index, self._text, self._start, self._end = index, text, start, end
        self.is_word = index.startswith(text + b"\n", start)

    @cached_property
    def longer(self) -> dict[str, "Prefix"]:
        """The prefixes that have one more letter, by that letter."""
        index, length = self._index, len(self._text)
        start = self._start + (length + 1 if self.is_word else 0)
        longer = {}
        while start < self._end:
            text = index[start : start + length + 1]
            end = _seek(index, text + b"\xff", start, self._end)
            longer[chr(text[-1])] = Prefix(index, text, start, end)
            start = end
        return longer

    def follow(self, letters: str) -> "Prefix | None":
        prefix = self
        for letter in letters:
            if letter not in prefix.longer:
                return None
            prefix = prefix.longer[letter]
        return prefix


def _seek(index: bytes, key: bytes, low: int, high: int) -> int:
    """Where the first word that is not before `key` starts, by bisecting the bytes."""
    while low < high:
        start = max(low, index.rfind(b"\n", low, (low + high) // 2) + 1)
        end = index.index(b"\n", start)
        if index[start:end] < key:
            low = end + 1
        else:
            high = start
    return low
