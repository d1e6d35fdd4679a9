"""A table that gives the value of a text, but does not list its texts.

It holds a number for each text: its SHA-256 digest, reduced by a modulus. The numbers are grouped
by value and sorted, and the gaps between them are Rice-coded. `paper/templates/replay/table.js`
reads it.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple, TypedDict

# JavaScript's numbers are exact up to 53 bits.
_DIGEST_BYTES = 6


class Group(NamedTuple):
    value: int
    size: int
    # The number of low bits that each gap has in binary. The rest of the gap is in unary.
    low_bits: int


class DigestTable(TypedDict):
    # Goes into every digest, so that a text has another digest in each table.
    key: str
    modulus: int
    groups: list[Group]
    # The gaps of all groups in a row, in Base64.
    gaps: str


def digest_table(values: Mapping[str, int], false_hit_odds: int = 2) -> DigestTable:
    """Builds a table in which each of the texts has exactly its value.

    Any other text seems to be in the table at most once in `false_hit_odds` times. Each doubling of
    that number costs one bit for each text.
    """
    key = sha256("\n".join(sorted(values)).encode()).hexdigest()[:16]
    by_digest = {_digest(key, text): value for text, value in values.items()}
    # With a modulus below about a quarter of the square, two texts nearly always share a number.
    modulus = max(1, len(values)) * max(false_hit_odds, len(values) // 4)
    while (numbers := _numbers_by_value(by_digest, modulus)) is None:
        modulus += 1 + modulus // 16
    groups = [
        Group(value, len(each), (modulus // len(each)).bit_length() - 1)
        for value, each in numbers.items()
    ]
    bits = "".join(_rice_code(numbers[group.value], group.low_bits) for group in groups)
    return DigestTable(key=key, modulus=modulus, groups=groups, gaps=_as_base64(bits))


def _digest(key: str, text: str) -> int:
    return int.from_bytes(sha256(f"{key} {text}".encode()).digest()[:_DIGEST_BYTES])


def _numbers_by_value(by_digest: Mapping[int, int], modulus: int) -> dict[int, list[int]] | None:
    """Reduces the digests, and groups them. Returns None if two of them get the same number."""
    reduced = {digest % modulus: value for digest, value in by_digest.items()}
    if len(reduced) < len(by_digest):
        return None
    numbers = defaultdict(list)
    for number in sorted(reduced):
        numbers[reduced[number]].append(number)
    return numbers


def _rice_code(numbers: Iterable[int], low_bits: int) -> str:
    gaps = (divmod(after - before, 2**low_bits) for before, after in pairwise([0, *numbers]))
    return "".join(f"{'1' * high}0{low:0{low_bits}b}" for high, low in gaps)


def _as_base64(bits: str) -> str:
    size = len(bits) // 8 + 1
    return b64encode(int(bits.ljust(8 * size, "0"), 2).to_bytes(size)).decode()
