"""Checks that a word in a classic game fits the board and is valid. The rack may be unknown."""

from collections import Counter

from kiosk.engine.board import Board
from kiosk.engine.game import Game
from kiosk.engine.judging import Outcome, Slip, Verdict, judge_words, place_slip
from kiosk.engine.messages import IllegalMoveError, RefusedError
from kiosk.engine.moves import Move, Placement, tiles_needed
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import BLANK


def placed(move: Move, board: Board, rack: str, held: int, rules: Rules) -> Placement:
    """Fits `move` on the board and scores it.

    An empty `rack` means that the rack is unknown. The move must then mark its blanks. Each way to
    lay an IJ is tried: as one tile, or as I and J.
    """
    if rack:
        return place_slip(Slip(*move), board, rack, rules)
    refusals = []
    for word in rules.tiles.ways_to_lay(move.word):
        try:
            return _from_any_rack(move._replace(word=word), board, held, rules)
        except IllegalMoveError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _from_any_rack(move: Move, board: Board, held: int, rules: Rules) -> Placement:
    tiles = tiles_needed(move, board, rules)
    placement = place_slip(Slip(*move), board, tiles, rules)
    if len(tiles) > held:
        raise IllegalMoveError("The player has only {held} tiles.", held=held)
    lacking = Counter(tiles) - (rules.tiles.full_bag() - board.tiles())
    if BLANK in lacking:
        raise IllegalMoveError("There are not that many blanks left.")
    if lacking:
        raise IllegalMoveError(
            "There is no {letter} left for this word; write a blank as ({letter}).",
            letter=min(lacking),
        )
    return placement


def verdict_on(placement: Placement, game: Game) -> Verdict:
    """Judges the words that a move forms. Raises if one is doubtful and has no ruling yet."""
    verdict = judge_words(Slip(*placement.move), placement, game.word_status)
    if verdict.outcome is Outcome.DOUBTFUL:
        raise RefusedError(
            "Not in the word list: {words}. Accept or refuse that first.",
            words=", ".join(verdict.words_at_fault),
        )
    return verdict


def check_good(placement: Placement, game: Game) -> None:
    if reason := verdict_on(placement, game).reason:
        raise RefusedError("The word cannot be laid. {reason}", reason=reason)
