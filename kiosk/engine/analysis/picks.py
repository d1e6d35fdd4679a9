"""Suggests moves to the jury: those that a slip probably holds, and a turn's best ones."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from kiosk.engine.analysis.written_moves import WrittenMoves
from kiosk.engine.board import Direction
from kiosk.engine.duplicate.best_slips import preference
from kiosk.engine.game import Game, Turn
from kiosk.engine.messages import IllegalMoveError
from kiosk.engine.moves import Move, Placement, place

# At first, only moves that score the claimed points are suggested. Once the juror has typed this
# many letters of the word, moves with other scores are suggested too.
_LETTERS_FOR_ANY_POINTS = 2
# A typed score below this number may be incomplete: 12 may be the start of 128.
_LOWEST_WHOLE_CLAIM = 20


def picks(
    turn: Turn, legal: WrittenMoves | None, points: int | None, letters: str, count: int
) -> list[tuple[Move, int]]:
    """Returns the likeliest moves for a slip with these claimed points and first letters.

    Each move is paired with the number of slips that already have it. Moves that score the claimed
    points come first; the others follow in case the player added up wrongly. Within both groups,
    moves that are already on a slip come first.
    """
    seen: Counter[Move] = Counter()
    seen_for_points = set()
    for verdict in turn.verdicts.values():
        slip = verdict.slip
        if slip.move and slip.word.upper().startswith(letters):
            move = slip.move._replace(word=slip.word.upper())
            seen[move] += 1
            if points == (verdict.placement.score if verdict.placement else slip.claimed):
                seen_for_points.add(move)
    most_seen = [move for move, _slips in seen.most_common()]
    legal = legal or WrittenMoves("", {})
    likely: Iterator[Move] = iter(())
    if points is not None:
        seen_first = (move for move in most_seen if move in seen_for_points)
        likely = chain(seen_first, legal.starting_with(letters, points))
    if points is None or len(letters) >= _LETTERS_FOR_ANY_POINTS:
        likely = chain(likely, most_seen)
    if len(letters) >= _LETTERS_FOR_ANY_POINTS:
        likely = chain(likely, legal.starting_with(letters))
    return [(move, seen[move]) for move in islice(_once_each(likely), count)]


def is_whole_claim(points: int, legal: WrittenMoves) -> bool:
    """Whether the juror has finished typing `points`.

    That is so if one more digit would give more points than any move scores. The next digit that is
    typed then selects a move from the suggestions.
    """
    return points >= _LOWEST_WHOLE_CLAIM and 10 * points > max(legal.by_score, default=0)


def best_moves(game: Game, turn: Turn, legal: WrittenMoves, count: int) -> list[Placement]:
    """Returns the best moves, by score and then fewest tiles. Skips words that the jury refused."""
    best: list[Placement] = []
    overrides = game.recorded_vocabulary.overrides
    for score in sorted(legal.by_score, reverse=True):
        if len(best) >= count:
            break
        for move in legal.starting_with("", score):
            # The search ignores the house rule of one blank per word, so `place` may refuse a move.
            with suppress(IllegalMoveError):
                placement = place(move, turn.board, turn.rack, game.rules)
                if all(overrides.get(word, True) for word in placement.words):
                    best.append(placement)
        best = _without_duplicates(best, turn)
    return sorted(best, key=preference)[:count]


def _without_duplicates(placements: Iterable[Placement], turn: Turn) -> list[Placement]:
    """Drops duplicates: a first word or a single tile can be written both across and down."""
    distinct: dict[object, Placement] = {}
    for each in sorted(placements, key=lambda each: each.move.direction):
        if turn.board.letters or each.move.direction is Direction.ACROSS:
            distinct.setdefault(frozenset(each.new_letters().items()), each)
    return list(distinct.values())


def _once_each(moves: Iterator[Move]) -> Iterator[Move]:
    given = set()
    for move in moves:
        if move not in given:
            given.add(move)
            yield move
