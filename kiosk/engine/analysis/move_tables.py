"""Look-up tables with which a web page can check and score a move, without a word list.

The page itself checks that a move fits the board and the rack. Such a move is legal if every word
that it forms is in `MoveTables.words`. The page then looks up its points in `MoveTables.scores`.

The keys of `scores` have "?" for a blank tile, whichever letter it stands for. That letter does not
affect the score, and leaving it out keeps the tables small.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kiosk.engine.analysis.digest_table import DigestTable, digest_table
from kiosk.engine.board import Axis, Board, Direction, Square
from kiosk.engine.game import Turn
from kiosk.engine.moves import Move, place
from kiosk.engine.search import ScoredMove, Search
from kiosk.engine.tiles import BLANK

# `MoveTables.words` stores only hashes, so about one invalid word in this many passes as valid.
FALSE_HIT_ODDS = 2**24


class MoveTables(NamedTuple):
    # Every word that some legal move forms, in capitals.
    words: DigestTable
    # One table for each turn. It maps a move to its score. A move is a text such as "K?T 7 5 H":
    # tiles, row, column and direction.
    scores: list[DigestTable]


def move_tables(search: Search, turns: Iterable[Turn]) -> MoveTables:
    hide_blanks = str.maketrans({letter.lower(): BLANK for letter in search.rules.tiles.letters})
    words: set[str] = set()
    scores = []
    for turn in turns:
        moves = list(_legal_moves(search, turn.board, turn.rack))
        words.update(_words_formed(moves, turn.board))
        by_tiles = {
            f"{word.translate(hide_blanks)} {row} {column} {direction}": score
            for (word, (row, column), direction), score in moves
        }
        scores.append(digest_table(by_tiles))
    return MoveTables(digest_table(dict.fromkeys(words, 1), FALSE_HIT_ODDS), scores)


def _legal_moves(search: Search, board: Board, rack: str) -> Iterator[ScoredMove]:
    """Yields all legal moves.

    On an empty board the search returns only moves across, so the moves down are added here.
    """
    for found in search.moves(board, rack):
        yield found
        if not board.letters:
            down = Move(found.move.word, Axis.ROWS.turn(found.move.square), Direction.DOWN)
            # A club's own board need not be symmetric, so the score may differ.
            yield ScoredMove(down, place(down, board, rack, search.rules).score)


def _words_formed(moves: Sequence[ScoredMove], board: Board) -> Iterator[str]:
    @cache
    def crossings(start: Square, direction: Direction, length: int) -> list[tuple[int, str, str]]:
        """Returns (offset in the word, letters before, letters after) for each cross word."""
        squares = [start.step(direction, offset) for offset in range(length)]
        return [
            (offset, *around)
            for offset, square in enumerate(squares)
            if square not in board.letters
            if any(around := board.around(square, direction.crossing))
        ]

    for (word, square, direction), _score in moves:
        yield word.upper()
        for offset, before, after in crossings(square, direction, len(word)):
            yield (before + word[offset] + after).upper()
