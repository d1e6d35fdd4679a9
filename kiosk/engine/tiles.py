"""Tile sets: the letters, their counts and their values.

A tile is one character everywhere: its capital, ``?`` for a blank on the rack or in the bag,
and a small letter for a blank that stands for that letter.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from typing import Self

BLANK = "?"
IJ = "\N{LATIN CAPITAL LIGATURE IJ}"

# The limit on the spellings tried for one word. Each IJ in a word doubles the number of spellings,
# but no real word reaches the limit.
_MOST_WAYS = 32


@dataclass(frozen=True)
class TileKind:
    letter: str
    count: int
    value: int


@dataclass(frozen=True)
class TileSet:
    kinds: tuple[TileKind, ...]
    vowels: str = "AEIOU"
    semivowels: str = "Y"
    y_is_ij: bool = False
    # Whether IJ may also be laid with an I and a J tile, in a set that has an IJ tile.
    allows_i_and_j: bool = True

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read letter, count and value from a line such as ``A6/1 B2/3 ?2/0``."""
        entries = ((entry[0], *entry[1:].split("/")) for entry in text.split())
        return cls(tuple(TileKind(tile, int(count), int(value)) for tile, count, value in entries))

    def __str__(self) -> str:
        return " ".join(f"{kind.letter}{kind.count}/{kind.value}" for kind in self.kinds)

    def changed(self, text: str) -> Self:
        """Returns a copy with the tiles in `text`, such as ``Q0/0 ?3/0``, added or replaced.

        A count of 0 removes a tile.
        """
        kinds = {kind.letter: kind for kind in (*self.kinds, *self.parse(text).kinds)}
        return replace(self, kinds=tuple(kind for kind in kinds.values() if kind.count))

    def doubled(self) -> Self:
        return replace(
            self, kinds=tuple(replace(kind, count=2 * kind.count) for kind in self.kinds)
        )

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(kind.letter for kind in self.kinds) - {BLANK}

    @cached_property
    def values(self) -> dict[str, int]:
        """Maps each tile to its value. A lower-case letter is a blank on the board, worth 0."""
        laid_blanks = {letter.lower(): 0 for letter in self.letters}
        return laid_blanks | {kind.letter: kind.value for kind in self.kinds}

    @cached_property
    def ij_tile(self) -> str:
        """The tile that stands for IJ, if there is one."""
        return IJ if IJ in self.letters else "Y" if self.y_is_ij else ""

    def ways_to_lay(self, word: str) -> list[str]:
        """Returns every way to lay `word`, with each IJ as one tile or two. `word` comes first."""
        word = word.replace(IJ, self.ij_tile or "IJ").replace(
            IJ.lower(), self.ij_tile.lower() or "ij"
        )
        return _ways(word, "IJ", self.ij_tile) if self.ij_tile else [word]

    def readings(self, word: str) -> list[str]:
        """Returns the spellings to look up for this word, since a Y tile may stand for IJ."""
        return _ways(word, "Y", "IJ") if self.ij_tile == "Y" else [word]

    def full_bag(self) -> Counter[str]:
        return Counter({kind.letter: kind.count for kind in self.kinds})


def _ways(word: str, old: str, new: str) -> list[str]:
    """Every version of the word in which each `old` is either kept or replaced by `new`."""
    first, *others = word.split(old)
    choices = product(*((old + part, new + part) for part in others))
    return [first + "".join(parts) for parts in islice(choices, _MOST_WAYS)]


def tile_of(letter: str) -> str:
    """Returns the tile behind a letter on the board: `BLANK` for lower case, else the letter."""
    return BLANK if letter.islower() else letter


def spell_out(tiles: Counter[str]) -> str:
    return "".join(sorted(tiles.elements()))
