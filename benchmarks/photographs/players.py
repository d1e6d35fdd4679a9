"""What simulated players put on their slips: a good move, or one of the usual faults."""

from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from kiosk.camera.alphabet import DIGITS, LETTERS
from kiosk.camera.recognition.proposals import ARMS
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.vision.boxes import Floats
from kiosk.slips.layout import ASKS, CLAIMED, NO_WORD, SQUARE, Box

GOOD, MISSPELT = "good", "one letter wrong"
# How many slips in a hundred are of each kind.
KINDS = {
    GOOD: 85,
    MISSPELT: 4.5,
    "written over": 3.5,
    "wrong square": 1.5,
    "wrong sum": 1.5,
    "wrong direction": 1,
    "crossed out": 1,
    "both arms": 0.7,
    "skipped box": 0.7,
    "empty": 0.6,
}


@dataclass(frozen=True)
class Filled:
    # What a person would read, or None where no reading may be sure.
    truth: Reading | None
    boxes: dict[Box, str]
    lines: list[Floats] = field(default_factory=list)


def fill(kind: str, move: Reading, chance: Random) -> Filled:
    assert move.direction
    points, other_way = move.claimed or 0, move.direction.crossing
    arm, at = ARMS[move.direction], chance.randrange(len(move.word))
    other_letter = chance.choice(LETTERS.replace(move.word[at], ""))
    move = replace(move, asks=chance.random() < 0.05)
    match kind:
        case "one letter wrong":
            move = replace(move, word=move.word[:at] + other_letter + move.word[at + 1 :])
        case "wrong square":
            row = int(move.square[1:])
            move = replace(move, square=f"{move.square[0]}{row + 1 if row < 15 else 14}")
        case "wrong sum":
            move = replace(move, claimed=abs(points + chance.choice((-10, -2, -1, 1, 2, 10))))
        case "wrong direction":
            move = replace(move, direction=other_way)
    boxes = _written(move, chance)
    match kind:
        case "written over":
            box = chance.choice([*arm[: len(move.word)], *SQUARE[:2]])
            options = DIGITS if boxes[box] in DIGITS else LETTERS
            boxes[box] += chance.choice(options.replace(boxes[box], ""))
        case "crossed out":
            ends = [arm[0].middle, arm[min(len(move.word), 9) - 1].middle]
            outward = np.sign(np.subtract(ends, ends[::-1])) * 3.5
            wobble = [[chance.gauss(0, 0.7) for _ in end] for end in ends]
            return Filled(None, boxes, [(ends + outward + wobble).astype(np.float32)])
        case "both arms":
            boxes |= zip(ARMS[other_way], move.word[: at + 2], strict=False)
        case "skipped box":
            del boxes[arm[min(at, len(move.word) - 2)]]
        case "empty":
            return Filled(None, {NO_WORD: "X"} if chance.random() < 0.5 else {})
        case _:
            return Filled(move, boxes)
    return Filled(None, boxes)


def _written(move: Reading, chance: Random) -> dict[Box, str]:
    assert move.direction
    points = str(move.claimed)
    return {
        **dict(zip(SQUARE, move.square, strict=False)),
        **dict(zip(ARMS[move.direction], move.word, strict=False)),
        **dict(zip(CLAIMED[chance.choice((0, -len(points))) :], points, strict=False)),
        **({ASKS: "X"} if move.asks else {}),
    }
