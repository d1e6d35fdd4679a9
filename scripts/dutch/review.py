"""Single words that were judged one by one. The judgements are model-labelled."""

from dataclasses import dataclass
from pathlib import Path

_FOLDER = Path(__file__).with_name("reviewed")


@dataclass(frozen=True)
class Review:
    # Every word of two and three letters that the list has.
    short: frozenset[str]
    # Longer words that the rules would let through; their inflections go with them.
    refused: frozenset[str]


def read_review() -> Review:
    return Review(
        words_in("two-letters.txt") | words_in("three-letters.txt"), words_in("refused.txt")
    )


def words_in(name: str) -> frozenset[str]:
    lines = (_FOLDER / name).read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
