"""Learns one player's handwriting (their "hand") from slips that a person confirmed.

A slip has a printed box for each character. For each box, the model gives a score to every letter
and digit, and to "altered" (overwritten or crossed out). The higher the score, the likelier.

A *sample* is the set of scores for one box of a confirmed slip. Characters that look alike get
similar scores, so a new box can be compared with the samples. Words and the game play no part.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Self

from kiosk.camera.alphabet import ALTERED, CLASSES, DIGITS, LETTERS
from kiosk.camera.recognition.labels import Written, labels
from kiosk.camera.recognition.odds import Odds
from kiosk.slips.layout import CLAIMED, SQUARE, Box

Scores = Mapping[Box, Sequence[float]]

# The number of samples kept for each character. The oldest is dropped first, so a wrong sample is
# forgotten in time.
_MOST_SAMPLES = 8
# A sample stores each score in one byte, as (the box's highest score - this score) * `_STEPS`.
_STEPS = 8
# A character that scores at least this far below the likeliest one is too unlikely to matter. Its
# samples are not compared with the box.
_OUT_OF_REACH = 9
# Two boxes less similar than this count as unrelated. Identical boxes have a similarity of 1.
_UNLIKE = 0.7
# A character's score drops by at most this amount when the box looks unlike the player's samples of
# that character.
_MOST_DROP = 6
# For a neatly written character, the character's score minus the score for "altered" is usually
# about this much. That difference is called the margin.
_USUAL_MARGIN = 7
# The model often mistakes untidy writing for overwriting. If a player's margins are smaller than
# `_USUAL_MARGIN`, their score for "altered" is lowered by this fraction of the difference.
_FORGIVEN = 0.15
# A letter is beyond doubt if its score leads every other letter's by this much (odds of 150 to 1).
_BEYOND_DOUBT = 5

_ALTERED = CLASSES.index(ALTERED)


@dataclass(frozen=True)
class Hand:
    # The packed samples, oldest first. Each is its character, followed by one byte per score.
    packed: bytes = field(default=b"", repr=False)

    def after(self, scores: Scores, written: Written) -> Self:
        """Returns a copy of this hand, with the samples from one confirmed slip added."""
        samples = self._samples()
        for box, character in labels(written, Odds(scores)):
            samples[character].append(_packed(scores[box]))
        return type(self)(
            b"".join(
                character.encode() + sample
                for character, own in samples.items()
                for sample in own[-_MOST_SAMPLES:]
            )
        )

    def adjusted(self, scores: Scores) -> Scores:
        """Returns the model's scores, corrected for how this player writes.

        In the boxes for the square (such as H8) and the points, a 7 becomes less likely if it does
        not look like this player's earlier 7s. The same goes for every character. The letters of
        the word keep their scores, so that a misspelling is never corrected.

        The score for "altered" is lowered if the player usually writes the character untidily. In
        the word, that is done only for letters that are beyond doubt.
        """
        samples = self._samples()
        return {box: _adjusted(each, samples, box) for box, each in scores.items()}

    def _samples(self) -> dict[str, list[bytes]]:
        samples, size = defaultdict(list), 1 + len(CLASSES)
        for start in range(0, len(self.packed) - size + 1, size):
            samples[chr(self.packed[start])].append(self.packed[start + 1 : start + size])
        return samples


UNKNOWN_HAND = Hand()


def _adjusted(
    scores: Sequence[float], samples: Mapping[str, list[bytes]], box: Box
) -> Sequence[float]:
    own = dict(zip(CLASSES, scores, strict=True))
    if box in SQUARE or box in CLAIMED:
        expected = DIGITS if box in CLAIMED else DIGITS + LETTERS
        highest = max(own[character] for character in expected)
        for character, drop in _drops(own, samples, expected).items():
            own[character] -= drop
        best = max(expected, key=own.__getitem__)
        # The loop above may have lowered the best character's score. Lower the score for "altered"
        # just as much, or the box would now seem to be overwritten.
        own[ALTERED] -= highest - own[best]
    else:
        *_others, second, best = sorted(LETTERS, key=own.__getitem__)
        if own[best] - own[second] < _BEYOND_DOUBT:
            return scores
    if best in samples:
        margin = fmean(_margin(sample) for sample in samples[best])
        own[ALTERED] -= _FORGIVEN * (_USUAL_MARGIN - margin)
    return tuple(own.values())


def _drops(
    own: Mapping[str, float], samples: Mapping[str, list[bytes]], expected: str
) -> dict[str, float]:
    """Returns how much to lower each character's score.

    The less the box looks like the player's samples of a character, the larger the drop. A
    character without samples keeps its score, since nothing is known of how the player writes it.
    """
    lowest = max(own[character] for character in expected) - _OUT_OF_REACH
    seen = _packed(list(own.values()))
    likeness = {
        character: max(_likeness(seen, sample) for sample in samples[character])
        for character in expected
        if character in samples and own[character] > lowest
    }
    return {
        character: _MOST_DROP * (max(likeness.values()) - alike) / (1 - _UNLIKE)
        for character, alike in likeness.items()
    }


def _margin(sample: bytes) -> float:
    """Returns a sample's best character score minus its score for "altered"."""
    return (sample[_ALTERED] - min(sample[: len(DIGITS + LETTERS)])) / _STEPS


def _packed(scores: Sequence[float]) -> bytes:
    best = max(scores)
    return bytes(min(255, round((best - score) * _STEPS)) for score in scores)


def _likeness(one: bytes, other: bytes) -> float:
    """Returns the correlation of two samples, clamped to at least `_UNLIKE`."""
    return max(_UNLIKE, 1 - math.dist(_standardised(one), _standardised(other)) ** 2 / 2)


def _standardised(sample: bytes) -> list[float]:
    mean = sum(sample) / len(sample)
    centred = [score - mean for score in sample]
    length = math.hypot(*centred) or 1
    return [score / length for score in centred]
