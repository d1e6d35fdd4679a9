"""The search in plain Python. Tests compare the C extension with it, and it is the fallback.

It follows the algorithm of Appel and Jacobson. Every word covers an *anchor*: an empty square next
to a tile, or the centre. For each anchor, the search lists the prefixes that fit before it. It then
extends each prefix through the lexicon, one letter at a time. It decides which letters are blanks
only after it has found a word.
"""

from collections.abc import Iterator
from functools import cache
from math import prod
from typing import NamedTuple

from kiosk.engine.board import Board, Direction, Square
from kiosk.engine.lexicon import Lexicon, Prefix
from kiosk.engine.moves import Move, blank_choices
from kiosk.engine.rules import Rules
from kiosk.engine.search.found import MoveList, ScoredMove, in_order
from kiosk.engine.tiles import BLANK


class ReferenceSearch:
    def __init__(self, lexicon: Lexicon, rules: Rules, accepted: Lexicon, refused: Lexicon) -> None:
        self._rules = rules
        self._lexicon = lexicon.changed(accepted, refused).in_tiles(rules.tiles)

    def tops(self, board: Board, rack: str) -> list[ScoredMove]:
        moves = self._find(board, rack)
        top_score = max((found.score for found in moves), default=0)
        return in_order(found for found in moves if found.score == top_score)

    def moves(self, board: Board, rack: str) -> MoveList:
        moves = sorted(self._find(board, rack), key=lambda found: -found.score)
        scores = [found.score for found in moves]
        return MoveList(scores, moves.__getitem__, sum(scores))

    def _find(self, board: Board, rack: str) -> list[ScoredMove]:
        size, tiles = self._rules.layout.size, self._rules.tiles
        is_square = {len(board.rows), *map(len, board.rows)} == {size}
        if not is_square or set(board.letters.values()) - (tiles.values.keys() - {BLANK}):
            raise ValueError("the board is not of this rule set")
        if len(rack) > self._rules.rack_size or set(rack) - tiles.letters - {BLANK}:
            raise ValueError("the rack is not of this rule set")
        return list(find_moves(board, rack, self._rules, self._lexicon))


def find_moves(board: Board, rack: str, rules: Rules, lexicon: Lexicon) -> Iterator[ScoredMove]:
    walk = _Walk(rack, rules, lexicon)
    for direction in Direction if board.letters else [Direction.ACROSS]:
        for number in range(rules.layout.size):
            first = Square(0, 0).step(direction.crossing, number)
            yield from walk.moves_in(_Line(first, direction, board, rules, lexicon))


class _Span(NamedTuple):
    """What is needed to score any word on a given range of squares.

    The score is `fixed` plus, for each new tile, the tile's value times its entry in `weights`.
    """

    new_offsets: list[int]
    weights: list[int]
    fixed: int


class _Line:
    """A row or a column, with the letters that the crossing words allow on each square."""

    def __init__(
        self, first: Square, direction: Direction, board: Board, rules: Rules, lexicon: Lexicon
    ) -> None:
        self.direction = direction
        self.squares = [first.step(direction, index) for index in range(rules.layout.size)]
        self.letters = [board.letters.get(square, "") for square in self.squares]
        self.allowed = [rules.tiles.letters] * len(self.squares)
        self.cross_points: dict[int, int] = {}
        self.anchors: list[int] = []
        self._rules = rules
        self._spans: dict[tuple[int, int], _Span] = {}
        for index, square in enumerate(self.squares):
            if self.letters[index]:
                continue
            before, after = board.around(square, direction.crossing)
            if before or after:
                self.allowed[index] &= _letters_between(before, after, lexicon)
                self.cross_points[index] = self._points(before + after)
            opens_game = not board.letters and square == rules.layout.centre
            if before or after or any(board.around(square, direction)) or opens_game:
                self.anchors.append(index)

    def lying_before(self, index: int) -> str:
        start = index
        while start and self.letters[start - 1]:
            start -= 1
        return "".join(self.letters[start:index])

    def span(self, start: int, end: int) -> _Span:
        if (start, end) not in self._spans:
            self._spans[start, end] = self._measure(start, end)
        return self._spans[start, end]

    def _measure(self, start: int, end: int) -> _Span:
        new = [index for index in range(start, end) if not self.letters[index]]
        premiums = [self._rules.layout.premiums[self.squares[index]] for index in new]
        factor = prod(premium.word for premium in premiums)
        fixed = factor * self._points("".join(self.letters[start:end]))
        if len(new) == self._rules.rack_size:
            fixed += self._rules.full_rack_bonus
        weights = []
        for index, premium in zip(new, premiums, strict=True):
            cross_factor = premium.word if index in self.cross_points else 0
            fixed += cross_factor * self.cross_points.get(index, 0)
            weights.append(premium.letter * (factor + cross_factor))
        return _Span([index - start for index in new], weights, fixed)

    def _points(self, letters: str) -> int:
        return sum(self._rules.tiles.values[letter] for letter in letters)


def _letters_between(before: str, after: str, lexicon: Lexicon) -> frozenset[str]:
    prefix = lexicon.root.follow(before.upper())
    if prefix is None:
        return frozenset()
    ends = {letter: longer.follow(after.upper()) for letter, longer in prefix.longer.items()}
    return frozenset(letter for letter, end in ends.items() if end and end.is_word)


# The beginning of a word: its letters, its node in the prefix tree, and the tiles left on the rack.
_Start = tuple[str, Prefix, str]


class _Walk:
    def __init__(self, rack: str, rules: Rules, lexicon: Lexicon) -> None:
        self._rack = rack
        self._values = rules.tiles.values
        self._root = lexicon.root
        self._blank_choices = cache(lambda letters: list(blank_choices(letters, rack)))
        # The word beginnings that the rack can make are the same for every anchor, so they are
        # listed once, by length.
        self._rack_starts: list[list[_Start]] = [[("", self._root, rack)]]
        for _ in range(len(rack) - 1):
            shorter = self._rack_starts[-1]
            self._rack_starts.append(
                [longer for start in shorter for longer in _add_tile(start, rules.tiles.letters)]
            )

    def moves_in(self, line: _Line) -> Iterator[ScoredMove]:
        previous_anchor = -1
        for anchor in line.anchors:
            starts = self._starts(line, anchor, room=anchor - previous_anchor - 1)
            for word, end in _words_from(line, anchor, starts):
                yield from self._placements(line, word, end)
            previous_anchor = anchor

    def _starts(self, line: _Line, anchor: int, room: int) -> list[_Start]:
        lying = line.lying_before(anchor)
        if not lying:
            return [start for starts in self._rack_starts[: room + 1] for start in starts]
        prefix = self._root.follow(lying.upper())
        return [(lying, prefix, self._rack)] if prefix else []

    def _placements(self, line: _Line, word: str, end: int) -> Iterator[ScoredMove]:
        start = end - len(word)
        offsets, weights, fixed = line.span(start, end)
        is_one_tile_down = len(offsets) == 1 and line.direction is Direction.DOWN
        if is_one_tile_down and start + offsets[0] in line.cross_points:
            return
        letters = "".join([word[offset] for offset in offsets])
        points = [
            self._values[tile] * weight for tile, weight in zip(letters, weights, strict=True)
        ]
        without_blanks = fixed + sum(points)
        for blanks in self._blank_choices(letters):
            marked, score = word, without_blanks
            for position in blanks:
                offset = offsets[position]
                marked = marked[:offset] + marked[offset].lower() + marked[offset + 1 :]
                score -= points[position]
            yield ScoredMove(Move(marked, line.squares[start], line.direction), score)


def _words_from(line: _Line, anchor: int, starts: list[_Start]) -> Iterator[tuple[str, int]]:
    """Yields each word that extends one of `starts` across the anchor, with its end index."""
    index = anchor
    while starts and index < len(line.letters):
        lying = line.letters[index]
        if lying:
            starts = [
                (word + lying, longer, rack)
                for word, prefix, rack in starts
                if (longer := prefix.longer.get(lying.upper()))
            ]
        else:
            allowed = line.allowed[index]
            starts = [longer for start in starts for longer in _add_tile(start, allowed)]
        index += 1
        if index == len(line.letters) or not line.letters[index]:
            yield from ((word, index) for word, prefix, _ in starts if prefix.is_word and word[1:])


def _add_tile(start: _Start, allowed: frozenset[str]) -> list[_Start]:
    word, prefix, rack = start
    if not rack:
        return []
    has_blank = BLANK in rack
    return [
        (word + letter, longer, rack.replace(letter if letter in rack else BLANK, "", 1))
        for letter, longer in prefix.longer.items()
        if (has_blank or letter in rack) and letter in allowed
    ]
