"""A word list that is searched directly as sorted bytes, so that opening it needs no parsing."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self
from unicodedata import normalize

from kiosk.engine.tiles import TileSet


def spelling(tiles: str) -> str:
    """Spells tiles as a word list does: a ligature tile such as ``Ĳ`` becomes separate letters."""
    return normalize("NFKC", tiles)


class Lexicon:
    """A set of upper-case words. `index` holds them as sorted, unique UTF-8 lines.

    >>> "QAT" in Lexicon.of(["QAT", "YEN"])
    True
    """

    def __init__(self, index: bytes) -> None:
        self.index = index

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        # Remove duplicates with a dict, because a set would shuffle the words. Most lists are
        # nearly sorted already, and such a list sorts quickly.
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
        """Returns a copy with words added and removed, without sorting the whole list again."""
        changes = dict.fromkeys(added, True) | dict.fromkeys(removed, False)
        pieces, copied = [], 0
        for word, is_added in sorted(changes.items()):
            line = word.encode() + b"\n"
            start = _seek(self.index, line[:-1], copied, len(self.index))
            pieces += [self.index[copied:start], line if is_added else b""]
            copied = start + (len(line) if self.index.startswith(line, start) else 0)
        return Lexicon(b"".join([*pieces, self.index[copied:]])) if changes else self

    def in_tiles(self, tiles: TileSet) -> "Lexicon":
        """Returns the list with its words spelled in this tile set's tiles.

        This matters only for a set with one tile for IJ. Each word with IJ is then added in a
        spelling with that tile. The spelling with a separate I and J stays only if
        `tiles.allows_i_and_j` is set.
        """
        if not tiles.ij_tile:
            return self
        ways = [way for word in self if "IJ" in word for way in tiles.ways_to_lay(word)]
        return self.changed(ways, [way for way in ways if "IJ" in way and not tiles.allows_i_and_j])

    @cached_property
    def root(self) -> "Prefix":
        """Returns the root of the prefix tree, whose nodes are built lazily as it is walked."""
        return Prefix(self.index, b"", 0, len(self.index))


class Prefix:
    """A node of the prefix tree: the range of the index whose words start with this prefix."""

    def __init__(self, index: bytes, text: bytes, start: int, end: int) -> None:
        self._index, self._text, self._start, self._end = index, text, start, end
        self.is_word = index.startswith(text + b"\n", start)

    @cached_property
    def longer(self) -> dict[str, "Prefix"]:
        """Maps each letter that can follow this prefix to the longer prefix."""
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
    """Returns the offset of the first word that is >= `key`, by binary search."""
    while low < high:
        start = max(low, index.rfind(b"\n", low, (low + high) // 2) + 1)
        end = index.index(b"\n", start)
        if index[start:end] < key:
            low = end + 1
        else:
            high = start
    return low
