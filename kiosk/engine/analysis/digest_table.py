"""A look-up table from texts to integers, from which the texts themselves cannot be read.

Each text is stored as a hash: its SHA-256 digest, modulo `modulus`. The hashes of all texts that
map to the same integer form a group. A group is sorted, and only the gaps between its hashes are
saved, in Rice coding. `paper/templates/replay/table.js` reads the table.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple, TypedDict

# Only 48 bits of a digest are used, because JavaScript's numbers are exact only up to 53 bits.
_DIGEST_BYTES = 6


class Group(NamedTuple):
    value: int
    size: int
    # Rice coding writes this many of a gap's lowest bits in binary, and the higher part in unary.
    low_bits: int


class DigestTable(TypedDict):
    # A salt that is hashed with every text, so that a text has a different digest in each table.
    key: str
    modulus: int
    groups: list[Group]
    # The Rice-coded gaps of all groups, one group after another, in Base64.
    gaps: str


def digest_table(values: Mapping[str, int], false_hit_odds: int = 2) -> DigestTable:
    """Builds a table in which looking up a key of `values` always gives that key's value.

    Looking up any other text wrongly gives a value at most once in `false_hit_odds` times. Each
    doubling of `false_hit_odds` costs one bit for each text.
    """
    key = sha256("\n".join(sorted(values)).encode()).hexdigest()[:16]
    by_digest = {_digest(key, text): value for text, value in values.items()}
    # No two texts may get the same hash. For n texts, a collision is likely if the modulus is below
    # about n * n / 4, so the modulus starts at that size or higher.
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
    """Maps each value to its digests modulo `modulus`. Returns None if two remainders are equal."""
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
