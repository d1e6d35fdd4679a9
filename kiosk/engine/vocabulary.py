"""The one answer to "is this word good here?", for the judge, the search, camera and look-up."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from kiosk.engine.lexicon import spelling
from kiosk.engine.tiles import TileSet


class WordStatus(StrEnum):
    GOOD = "good"
    # The list lacks it but is not binding, so the jury decides.
    DOUBTFUL = "doubtful"
    # A binding list lacks it.
    UNLISTED = "unlisted"
    # The jury ruled against it.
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
    # The list is binding for words of at most this many letters.
    binds_up_to: int
    rulings: Mapping[str, bool]
    # What the list said earlier in this game. That stands, even if the list has changed since.
    recorded: Mapping[str, bool] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        word_list: Container[str],
        tiles: TileSet,
        binds_up_to: int,
        rulings: Mapping[str, bool],
    ) -> Self:
        """Outside a game, with the club's rulings. A game has `Game.vocabulary`."""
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
        """What the list alone says. Where a Y may stand for IJ, either spelling counts."""
        if word in self.recorded:
            return self.recorded[word]
        return any(reading in self.word_list for reading in self.tiles.readings(word))

    @property
    def overrides(self) -> dict[str, bool]:
        """Every answer that goes before the list's, as `Search.with_rulings` takes them."""
        return {**self.recorded, **self.rulings}


def other_spellings(word: str, tiles: TileSet) -> tuple[str, ...]:
    """The other ways to lay the same word, if one tile stands for IJ."""
    return tuple(way for way in tiles.ways_to_lay(spelling(word)) if way != word)


def rulings_in_tiles(rulings: Mapping[str, bool], tiles: TileSet) -> dict[str, bool]:
    """A ruling holds for each way to lay its word, unless that way has a ruling of its own."""
    implied = {
        way: accepted for word, accepted in rulings.items() for way in other_spellings(word, tiles)
    }
    return {**implied, **rulings}
