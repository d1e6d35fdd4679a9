"""Turns the model's scores into character probabilities, and into readings of a row of boxes.

A *cost* is minus the logarithm of a probability, so costs add up.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kiosk.camera.alphabet import ALTERED, CLASSES, DIGITS, EMPTY, LETTERS
from kiosk.slips.layout import Box

# The prior probability that a letter's box holds a digit, or that a digit's box holds a letter.
_OUT_OF_PLACE = 0.02
_MOST_COST = 12
_MOST_SPELLINGS = 60


class Spelling(NamedTuple):
    # How unlikely this spelling is: 0 for the likeliest spelling, and higher for the others.
    cost: float
    # A character for each box, with `EMPTY` for an empty one.
    text: str


class Odds:
    def __init__(self, scores: Mapping[Box, Sequence[float]]) -> None:
        self._weights = {box: _weights(each) for box, each in scores.items()}

    def chance(self, box: Box, character: str, expected: str) -> float:
        """Returns the probability that `box` holds `character`.

        `expected` holds the characters that belong in this box, such as the digits. Other letters
        or digits count as much less likely.
        """
        weights = self._weights.get(box)
        if weights is None:
            return float(character == EMPTY)
        foreign = sum(weights[each] for each in DIGITS + LETTERS if each not in expected)
        return weights[character] / (sum(weights.values()) - foreign * (1 - _OUT_OF_PLACE))

    def of_text(self, boxes: Sequence[Box], text: str) -> float:
        pairs = zip(boxes, text, strict=True)
        return math.prod(self.chance(box, character, DIGITS + LETTERS) for box, character in pairs)

    def spellings(self, boxes: Sequence[Box], characters: str) -> list[Spelling]:
        """Returns the possible readings of these boxes using `characters`, likeliest first."""
        found = [Spelling(0, "")]
        for box in boxes:
            longer = (
                Spelling(so_far.cost + cost, so_far.text + character)
                for character, cost in self._costs(box, characters).items()
                for so_far in found
                if so_far.cost + cost < _MOST_COST
            )
            found = sorted(longer)[:_MOST_SPELLINGS]
        return found

    def _costs(self, box: Box, characters: str) -> Mapping[str, float]:
        weights = self._weights.get(box)
        if weights is None:
            return {EMPTY: 0}
        # A scribbled box looks like no character at all, so it could be read as empty. Do not allow
        # that if a scribble (ALTERED) is over a thousand times as likely as an empty box.
        options = characters if weights[ALTERED] > weights[EMPTY] * 1e3 else characters + EMPTY
        best = max(weights[character] for character in options)
        return {character: math.log(best / weights[character]) for character in options}


def _weights(scores: Sequence[float]) -> dict[str, float]:
    best = max(scores)
    pairs = zip(CLASSES, scores, strict=True)
    return {character: math.exp(max(score - best, -60)) for character, score in pairs}
