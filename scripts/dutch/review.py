"""What was judged word by word: some short lists, and a sample of each rule. All model-labelled."""

import hashlib
import heapq
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_FOLDER = Path(__file__).with_name("reviewed")
SAMPLES = _FOLDER / "samples"


@dataclass(frozen=True)
class Review:
    # Every word of two and three letters that the list has.
    short: frozenset[str] = frozenset()
    # Longer words that the rules would let through. Their inflections are refused with them.
    refused: frozenset[str] = frozenset()
    # Adjectives that have a plural in -en.
    said_of_people: frozenset[str] = frozenset()
    # Short nouns that no source calls a noun.
    nouns: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Sample:
    seed: str
    # For each word, "right", or "wrong" and the reason.
    labels: dict[str, str]


def read_review() -> Review:
    return Review(
        short=_words_in("two-letters.txt") | _words_in("three-letters.txt"),
        refused=_words_in("refused.txt"),
        said_of_people=_words_in("said-of-people.txt"),
        nouns=_words_in("short-nouns.txt"),
    )


def read_sample(name: str) -> Sample:
    """The file's first line ends in the seed. A row has the word, its lemma and the label."""
    heading, *lines = (SAMPLES / f"{name}.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return Sample(heading.split()[-1], {word: label for word, _lemma, label in rows})


def draw(words: Iterable[str], size: int, seed: str) -> list[str]:
    """A random sample. If a few of the words change, the rest of the sample stays the same."""

    def lot(word: str) -> bytes:
        return hashlib.sha256(f"{seed} {word}".encode()).digest()

    return sorted(heapq.nsmallest(size, words, key=lot))


def _words_in(name: str) -> frozenset[str]:
    lines = (_FOLDER / name).read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
