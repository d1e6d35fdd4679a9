"""Tiles as data.

A tile is one character everywhere: its capital, ``?`` for a blank on the rack or in the bag,
and a small letter for a blank that stands for that letter.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Self

BLANK = "?"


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

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read letter, count and value from a line such as ``A6/1 B2/3 ?2/0``."""
        entries = ((entry[0], *entry[1:].split("/")) for entry in text.split())
        return cls(tuple(TileKind(tile, int(count), int(value)) for tile, count, value in entries))

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(kind.letter for kind in self.kinds) - {BLANK}

    @cached_property
    def values(self) -> dict[str, int]:
        """The value of every tile, laid blanks included."""
        laid_blanks = {letter.lower(): 0 for letter in self.letters}
        return laid_blanks | {kind.letter: kind.value for kind in self.kinds}

    def full_bag(self) -> Counter[str]:
        return Counter({kind.letter: kind.count for kind in self.kinds})


def tile_of(letter: str) -> str:
    """The tile that shows this letter on the board."""
    return BLANK if letter.islower() else letter


def spell_out(tiles: Counter[str]) -> str:
    return "".join(sorted(tiles.elements()))
