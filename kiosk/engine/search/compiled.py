"""Calls the C extension: encodes the rules and words for it, and decodes the moves it finds."""

from array import array
from codecs import charmap_decode
from collections import defaultdict
from functools import partial
from struct import Struct

from kiosk.engine.board import EMPTY, Board, Direction, Square
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.moves import Move
from kiosk.engine.rules import Rules
from kiosk.engine.search.found import MoveList, ScoredMove, in_order
from kiosk.engine.search.limits import MAX_SIZE
from kiosk.engine.tiles import BLANK

try:
    from kiosk.engine.search import _core
except ImportError:
    IS_BUILT = False
else:
    IS_BUILT = True

Index = bytes | memoryview

# These must match core/tiles.h and core/search.h.
_NO_LETTER, _AS_BLANK, _NO_TILE = 63, 64, 127
_MOVE = Struct("iIBBBB")

_SQUARES = [[Square(row, column) for column in range(MAX_SIZE)] for row in range(MAX_SIZE)]
_DIRECTIONS = (Direction.ACROSS, Direction.DOWN)


def index_kind(rules: Rules) -> str:
    """Returns a cache key for an index. It covers the format and the tiles, but not the words."""
    tiles = rules.tiles
    return f"{_core.INDEX_FORMAT} {_alphabet(rules)} {tiles.ij_tile} {tiles.allows_i_and_j}"


def build_index(lexicon: Lexicon, rules: Rules) -> bytes:
    words = lexicon.in_tiles(rules.tiles).index.decode()
    codes = defaultdict(lambda: _NO_TILE, enumerate(_codes(_alphabet(rules), "\n")))
    return _core.build_index(words.translate(codes).encode())


def _alphabet(rules: Rules) -> str:
    return "".join(sorted(rules.tiles.letters))


def _codes(letters: str, no_letter: str, laid_blanks: str = "") -> bytes:
    """Returns a look-up table from a character's code point to the C core's tile code."""
    codes = bytearray([_NO_TILE]) * (ord(max(letters + no_letter + laid_blanks)) + 1)
    for code, tile in [*enumerate(laid_blanks, _AS_BLANK), *enumerate(letters)]:
        codes[ord(tile)] = code
    codes[ord(no_letter)] = _NO_LETTER
    return bytes(codes)


class CompiledSearch:
    """A search that uses the C extension.

    `index` holds the word list. `accepted` has the words that the jury added, none of which may be
    in the list already. `refused` has the words that the jury struck out.
    """

    def __init__(self, index: Index, rules: Rules, accepted: Lexicon, refused: Lexicon) -> None:
        letters = _alphabet(rules)
        laid_blanks = "".join(letter.lower() for letter in letters)
        premiums = [premium for _square, premium in sorted(rules.layout.premiums.items())]
        self._rules = (
            rules.layout.size,
            bytes(premium.letter for premium in premiums),
            bytes(premium.word for premium in premiums),
            bytes(rules.tiles.values[letter] for letter in letters),
            rules.rack_size,
            rules.full_rack_bonus,
            _codes(letters, EMPTY, laid_blanks),
            _codes(letters, BLANK),
        )
        self._indexes = index, build_index(accepted, rules), build_index(refused, rules)
        self._tiles = letters.ljust(_AS_BLANK) + laid_blanks

    def tops(self, board: Board, rack: str) -> list[ScoredMove]:
        moves, words, _sum = _core.find(self._rules, *self._indexes, board.rows, rack, True)
        tops = [_unpack(moves, words, self._tiles, n) for n in range(len(moves) // _MOVE.size)]
        return in_order(tops) if len(tops) > 1 else tops

    def moves(self, board: Board, rack: str) -> MoveList:
        moves, words, score_sum = _core.find(self._rules, *self._indexes, board.rows, rack, False)
        fields = array("i", moves)
        scores = fields[:: _MOVE.size // fields.itemsize]
        return MoveList(scores, partial(_unpack, moves, words, self._tiles), score_sum)


def _unpack(moves: bytes, words: bytes, tiles: str, number: int) -> ScoredMove:
    score, start, length, row, column, down = _MOVE.unpack_from(moves, number * _MOVE.size)
    word, _length = charmap_decode(words[start : start + length], "replace", tiles)
    return ScoredMove(Move(word, _SQUARES[row][column], _DIRECTIONS[down]), score)
