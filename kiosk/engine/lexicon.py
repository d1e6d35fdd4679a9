"""A word list that is used as it lies in memory, so that opening one costs nothing."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self
from unicodedata import normalize

from kiosk.engine.tiles import TileSet


def spelling(tiles: str) -> str:
    """As a word list has it: a tile that is a ligature, such as ``Ĳ``, becomes its letters."""
    return normalize("NFKC", tiles)


class Lexicon:
    """Words in capitals. `index` has them in UTF-8, sorted, once each, a newline after each.

    >>> "QAT" in Lexicon.of(["QAT", "YEN"])
    True
    """

    def __init__(self, index: bytes) -> None:
        self.index = index

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        # A dict drops doubles and keeps the order, so that a nearly sorted list sorts quickly.
        return cls("\n".join([*sorted(dict.fromkeys(words)), ""]).encode())

    def __len__(self) -> int:
        return self.index.count(b"\n")

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        key = spelling(word).encode(errors="replace")
        start = _seek(self.index, key, 0, len(self.index))
        return b"\n" not in key and self.index.startswith(key + b"\n", start)

    def __iter__(self) -> Iterator[str]:
        return iter(self.index.decode().splitlines())

    def changed(self, added: Iterable[str], removed: Iterable[str]) -> "Lexicon":
        """With some words more and some fewer. It costs one copy, and no sorting of the rest."""
        changes = dict.fromkeys(added, True) | dict.fromkeys(removed, False)
        pieces, copied = [], 0
        for word, is_added in sorted(changes.items()):
            line = word.encode() + b"\n"
            start = _seek(self.index, line[:-1], copied, len(self.index))
            pieces += [self.index[copied:start], line if is_added else b""]
            copied = start + (len(line) if self.index.startswith(line, start) else 0)
        return Lexicon(b"".join([*pieces, self.index[copied:]])) if changes else self

    def in_tiles(self, tiles: TileSet) -> "Lexicon":
        """If one tile stands for IJ, the list with both ways to lay a word: ``ĲS`` and ``IJS``."""
        if not tiles.ij_tile:
            return self
        ways = [way for word in self if "IJ" in word for way in tiles.ways_to_lay(word)]
        return self.changed(ways, [way for way in ways if "IJ" in way and not tiles.allows_i_and_j])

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
            text = index[start : start + length + _utf8_length(index[start + length])]
            end = _seek(index, text + b"\xff", start, self._end)
            longer[text[length:].decode()] = Prefix(index, text, start, end)
            start = end
        return longer

    def follow(self, letters: str) -> "Prefix | None":
        prefix = self
        for letter in letters:
            if letter not in prefix.longer:
                return None
            prefix = prefix.longer[letter]
        return prefix


def _utf8_length(first_byte: int) -> int:
    return 1 + (first_byte >= 0xC0) + (first_byte >= 0xE0) + (first_byte >= 0xF0)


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
