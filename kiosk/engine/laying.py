"""Putting a word on the board, and building the board again after a correction."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from kiosk.engine.board import Board
from kiosk.engine.drawing import check_in_stock
from kiosk.engine.game import Game, Laid, Turn
from kiosk.engine.judging import Outcome, Slip, Verdict, judge, judge_words
from kiosk.engine.messages import IllegalMoveError, RefusedError
from kiosk.engine.moves import Move, place
from kiosk.engine.rules import Rules


def lay(move: Move, turn: Turn, rules: Rules) -> Laid:
    """Lays the word on the board.

    If `rules.swaps_blanks` is set, each new blank is then swapped for the real letter, provided
    that the bag has one. The blanks are handled in reading order.
    """
    placement = place(move, turn.board, turn.rack, rules)
    letters = placement.new_letters()
    out_of_the_bag = Counter(turn.rack) if rules.keeps_leftovers else placement.tiles()
    bag = turn.stock(rules) - out_of_the_bag
    swapped = []
    for square, letter in letters.items():
        if rules.swaps_blanks and letter.islower() and bag[letter.upper()]:
            bag[letter.upper()] -= 1
            letters[square] = letter.upper()
            swapped.append(square)
    return Laid(placement, tuple(swapped), turn.board.with_letters(letters))


def lay_again(move: Move, turn: Turn, rules: Rules) -> Laid:
    """Lays a word again after its rack was corrected.

    If the new rack lacks a blank that the word used, the real letters are tried instead.
    """
    try:
        return lay(move, turn, rules)
    except IllegalMoveError:
        return lay(move._replace(word=move.word.upper()), turn, rules)


def rebuilt(game: Game, corrected: Turn) -> Game:
    """Returns the game with one turn replaced by `corrected`.

    The later turns are laid and judged again on the changed board.
    """
    turns = [*game.turns[: corrected.number - 1], corrected]
    for later in game.turns[corrected.number :]:
        turns.append(_on_board(turns[-1].board_after, later, game.rules))
    after = replace(game, turns=tuple(turns))
    turns = [
        turn if (turn.board, turn.rack) == (old.board, old.rack) else _judged_afresh(turn, after)
        for turn, old in zip(turns, game.turns, strict=True)
    ]
    return rejudged(replace(game, turns=tuple(turns)), game.words_laid ^ after.words_laid)


def rejudged(game: Game, words: Iterable[str]) -> Game:
    """Returns the game after judging again every slip that forms one of these words."""
    changed = frozenset(words)
    turns = []
    for turn in game.turns:
        again = {
            player: judge_words(verdict.slip, verdict.placement, game.word_status)
            for player, verdict in turn.verdicts.items()
            if verdict.placement and not changed.isdisjoint(verdict.placement.words)
        }
        turns.append(_with_verdicts(turn, again, game))
    return replace(game, turns=tuple(turns))


def impossible(turn: Turn, cause: object) -> RefusedError:
    return RefusedError(
        "That would make turn {number} impossible. {cause} Cancel the later turns first, or give"
        " points by hand.",
        number=turn.number,
        cause=cause,
    )


def _on_board(board: Board, turn: Turn, rules: Rules) -> Turn:
    """Returns the turn as if it had been played on this board."""
    if board == turn.board:
        return turn
    turn = replace(turn, board=board)
    try:
        if not turn.cancelled:
            check_in_stock(turn.rack, turn.stock(rules))
        return replace(turn, laid=turn.laid and lay(turn.laid.placement.move, turn, rules))
    except RefusedError as error:
        raise impossible(turn, error.message) from error


def _judged_afresh(turn: Turn, game: Game) -> Turn:
    @cache
    def verdict_on(slip: Slip) -> Verdict:
        return judge(slip, turn.board, turn.rack, game.rules, game.word_status)

    verdicts = {
        player: verdict if verdict.outcome is Outcome.AWARDED else verdict_on(verdict.slip)
        for player, verdict in turn.verdicts.items()
    }
    return _with_verdicts(turn, verdicts, game)


def _with_verdicts(turn: Turn, verdicts: dict[int, Verdict], game: Game) -> Turn:
    if all(verdict == turn.verdicts[player] for player, verdict in verdicts.items()):
        return turn
    return replace(turn, verdicts={**turn.verdicts, **verdicts}, judged_during=len(game.turns))
