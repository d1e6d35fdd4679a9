"""Decides whether a word is valid. The judge, the search, the camera and the look-up all use it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from kiosk.engine.lexicon import spelling
from kiosk.engine.tiles import TileSet


class WordStatus(StrEnum):
    GOOD = "good"
    # The word is not in the list, but the list is not binding, so the jury decides.
    DOUBTFUL = "doubtful"
    # The word is not in the list, and the list is binding.
    UNLISTED = "unlisted"
    # The jury ruled that the word is invalid.
    REFUSED = "refused"


@dataclass(frozen=True)
class Vocabulary:
    """A word list with the jury's rulings on top. Words are in capitals, as they lie on the board.

    >>> vocabulary = Vocabulary.of({"KAT", "KM"}, TileSet(()), 0, {"KM": False})
    >>> [str(vocabulary.status(word)) for word in ("KAT", "KM", "KATJE")]
    ['good', 'refused', 'doubtful']
    """

    word_list: Container[str]
    tiles: TileSet
    # For words of up to this many letters the list is binding: an unlisted one is invalid.
    binds_up_to: int
    rulings: Mapping[str, bool]
    # For each word that this game has already looked up: whether the list had it then. That stays
    # in force even if the list has changed since.
    recorded: Mapping[str, bool] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        word_list: Container[str],
        tiles: TileSet,
        binds_up_to: int,
        rulings: Mapping[str, bool],
    ) -> Self:
        """Builds a vocabulary for use outside a game. Inside a game, use `Game.vocabulary`."""
        return cls(word_list, tiles, binds_up_to, rulings_in_tiles(rulings, tiles))

    def status(self, word: str) -> WordStatus:
        if word in self.rulings:
            return WordStatus.GOOD if self.rulings[word] else WordStatus.REFUSED
        if self.is_listed(word):
            return WordStatus.GOOD
        if len(word) <= self.binds_up_to:
            return WordStatus.UNLISTED
        return WordStatus.DOUBTFUL

    def is_good(self, word: str) -> bool:
        return self.status(word) is WordStatus.GOOD

    def is_listed(self, word: str) -> bool:
        """Whether the list has the word, ignoring rulings.

        If Y may stand for IJ, either spelling counts.
        """
        if word in self.recorded:
            return self.recorded[word]
        return any(reading in self.word_list for reading in self.tiles.readings(word))

    @property
    def overrides(self) -> dict[str, bool]:
        """Maps each word that was ruled on or already looked up to whether it is valid.

        Pass this to `Search.with_rulings`, so that the search agrees with the game.
        """
        return {**self.recorded, **self.rulings}


def other_spellings(word: str, tiles: TileSet) -> tuple[str, ...]:
    """The other ways to lay the same word, if one tile stands for IJ."""
    return tuple(way for way in tiles.ways_to_lay(spelling(word)) if way != word)


def rulings_in_tiles(rulings: Mapping[str, bool], tiles: TileSet) -> dict[str, bool]:
    """Copies each ruling to the other ways to lay the same word, such as with an IJ tile.

    A spelling that has its own ruling keeps that ruling.
    """
    implied = {
        way: accepted for word, accepted in rulings.items() for way in other_spellings(word, tiles)
    }
    return {**implied, **rulings}
