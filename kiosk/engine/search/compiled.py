"""The search through the compiled core: our strings go in as codes, and packed moves come out."""

from math import prod
from struct import Struct

from kiosk.engine.board import EMPTY, Board, Direction, Square
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.moves import Move
from kiosk.engine.rules import Rules
from kiosk.engine.search.found import MoveList, ScoredMove, in_order
from kiosk.engine.tiles import BLANK

try:
    from kiosk.engine.search import _core
except ImportError:
    _built_interface = None
else:
    _built_interface = _core.INTERFACE

Index = bytes | memoryview

# All as in core/module.c, core/tiles.h and core/search.h.
_INTERFACE = 1
_MAX_SIZE, _MAX_LETTERS, _MAX_RACK, _MAX_PREMIUM, _MAX_VALUE = 32, 62, 15, 9, 255
_NO_LETTER, _AS_BLANK, _NO_TILE = 63, 64, 127
_MOVE = Struct("iIBBBB")

_SQUARES = [[Square(row, column) for column in range(_MAX_SIZE)] for row in range(_MAX_SIZE)]
_DIRECTIONS = (Direction.ACROSS, Direction.DOWN)


def is_built() -> bool:
    """False too for a core that was built from other sources than these."""
    return _built_interface == _INTERFACE


def can_take(rules: Rules) -> bool:
    values, premiums = rules.tiles.values.values(), rules.layout.premiums.values()
    return (
        rules.layout.size <= _MAX_SIZE
        and len(rules.tiles.letters) <= _MAX_LETTERS
        and rules.rack_size <= _MAX_RACK
        and all(0 <= value <= _MAX_VALUE for value in values)
        and all(1 <= factor <= _MAX_PREMIUM for premium in premiums for factor in premium)
        and rules.full_rack_bonus >= 0
        and _score_ceiling(rules) < 2**31
    )


def _score_ceiling(rules: Rules) -> int:
    """The best premiums of any line, on a word and crossing words full of the best tile."""
    size, premiums = rules.layout.size, rules.layout.premiums
    rows = [[premiums[_SQUARES[row][column]].word for column in range(size)] for row in range(size)]
    lines = [*map(sorted, rows), *map(sorted, zip(*rows, strict=True))]
    factor = max(prod(line[-rules.rack_size :]) for line in lines)
    points = (
        size * max(1, *rules.tiles.values.values()) * max(each.letter for each in premiums.values())
    )
    return points * (factor + rules.rack_size * _MAX_PREMIUM) + rules.full_rack_bonus


def index_kind(rules: Rules) -> str:
    """All that an index depends on, apart from its words."""
    return f"{_core.INDEX_FORMAT} {_alphabet(rules)}"


def build_index(lexicon: Lexicon, rules: Rules) -> bytes:
    words = lexicon.in_tiles(rules.tiles.letters).index.decode()
    return _core.build_index(words.translate(_Codes(_alphabet(rules), "\n")).encode())


def _alphabet(rules: Rules) -> str:
    return "".join(sorted(rules.tiles.letters))


class _Codes(dict[int, int]):
    """A table for `str.translate`. What is not in it gets a code that the core never accepts."""

    def __init__(self, letters: str, no_letter: str, laid_blanks: str = "") -> None:
        self.update((ord(blank), code) for code, blank in enumerate(laid_blanks, _AS_BLANK))
        self.update((ord(letter), code) for code, letter in enumerate(letters))
        self[ord(no_letter)] = _NO_LETTER

    def __missing__(self, character: int) -> int:
        return _NO_TILE


class CompiledSearch:
    """No word may be both in the index and `accepted`."""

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
        )
        self._indexes = index, build_index(accepted, rules), build_index(refused, rules)
        self._board_codes = _Codes(letters, EMPTY, laid_blanks)
        self._rack_codes = _Codes(letters, BLANK)
        self._tiles = letters.ljust(_AS_BLANK) + laid_blanks

    def tops(self, board: Board, rack: str) -> list[ScoredMove]:
        moves, _score_sum = self._find(board, rack, only_tops=True)
        return in_order(moves[number] for number in range(len(moves)))

    def moves(self, board: Board, rack: str) -> MoveList:
        return MoveList(*self._find(board, rack, only_tops=False))

    def _find(self, board: Board, rack: str, only_tops: bool) -> tuple["_PackedMoves", int]:
        moves, words, score_sum = _core.find(
            self._rules,
            *self._indexes,
            "".join(board.rows).translate(self._board_codes).encode(),
            rack.translate(self._rack_codes).encode(),
            only_tops,
        )
        return _PackedMoves(moves, words, self._tiles), score_sum


class _PackedMoves:
    def __init__(self, moves: bytes, words: bytes, tiles: str) -> None:
        self._moves, self._words, self._tiles = moves, words, tiles

    def __len__(self) -> int:
        return len(self._moves) // _MOVE.size

    def __getitem__(self, number: int) -> ScoredMove:
        score, start, length, row, column, down = _MOVE.unpack_from(
            self._moves, number * _MOVE.size
        )
        word = self._words[start : start + length].decode().translate(self._tiles)
        return ScoredMove(Move(word, _SQUARES[row][column], _DIRECTIONS[down]), score)
