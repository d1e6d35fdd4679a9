"""Type stubs for the C extension (core/module.c). Tiles use the codes of core/tiles.h."""

INDEX_FORMAT: int

def build_index(words: bytes, /) -> bytes:
    """Builds an index. Each word must end in NO_LETTER, and occur only once."""

def find(
    rules: tuple[int, bytes, bytes, bytes, int, int, bytes, bytes],
    listed: bytes | memoryview,
    accepted: bytes,
    refused: bytes,
    rows: tuple[str, ...],
    rack: str,
    only_tops: bool,
    /,
) -> tuple[bytes, bytes, int]:
    """Returns the moves (best first), their words, and the sum of their scores.

    `rules` holds, in order: the board's size, its letter premiums, its word premiums, the letters'
    values, the rack's size, the full-rack bonus, and two tables from characters to tile codes (one
    for the board, one for the rack). Raises ValueError for a board or rack that does not fit
    `rules`.
    """
