"""The views of turns, slips, moves and words that the jury's pages share."""

from collections.abc import Iterable

from kiosk.engine.board import Axis, Board, Square
from kiosk.engine.corrections import Correction, PointsChange
from kiosk.engine.duplicate.questions import questions
from kiosk.engine.duplicate.slips import is_being_played
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Verdict
from kiosk.engine.moves import Move
from kiosk.engine.notation import format_move, format_word
from kiosk.engine.rules import Rules
from kiosk.engine.standings import missing_slips
from kiosk.hall.replies import remark_on
from kiosk.support.i18n import say
from kiosk.views.jury import (
    BoardView,
    ChangeView,
    CorrectionView,
    FieldView,
    MoveView,
    SlipView,
    TurnView,
    WordView,
)
from kiosk.words.hints import hint_for


def turn_view(game: Game, turn: Turn) -> TurnView:
    return TurnView(
        id=turn.id,
        number=turn.number,
        rack=turn.rack,
        word_laid=format_move(turn.laid.placement.move, game.rules.axis) if turn.laid else "",
        points=turn.score,
        cancelled=turn.cancelled,
        void=turn.void,
        in_play=game.is_in_play(turn),
        is_being_played=is_being_played(game, turn),
        takes_slips=game.takes_slips(turn),
        slips=len(turn.verdicts),
        missing=() if is_being_played(game, turn) else tuple(missing_slips(game, turn)),
    )


def state_of(game: Game, turn: Turn, player: int) -> str:
    if turn.cancelled:
        return "cancelled"
    if turn.void:
        return "void"
    if verdict := turn.verdicts.get(player):
        return verdict.outcome
    if game.is_absent(player, turn.number):
        return "absent"
    if game.is_unknown(player, turn):
        return "unknown"
    return "awaited" if is_being_played(game, turn) else "missing"


def slip_view(game: Game, turn: Turn, player: int) -> SlipView:
    whose = (turn.id, turn.number, player, game.names.get(player, ""))
    verdict = turn.verdicts.get(player)
    if verdict is None:
        return SlipView(*whose, state_of(game, turn, player))
    slip, axis = verdict.slip, game.rules.axis
    return SlipView(
        *whose,
        state_of(game, turn, player),
        points=0 if turn.is_annulled else verdict.points,
        remark=remark_on(verdict, turn),
        is_in=True,
        written=slip.text(axis),
        word=format_word(slip.word),
        square=axis.name_of(slip.square) if slip.square else "",
        direction=slip.direction or "",
        claimed=slip.paper_points if slip.is_points_only else slip.claimed,
        late=slip.late,
        asks=slip.asks,
        is_points_only=slip.is_points_only,
        may_get_its_word=verdict.outcome is Outcome.ON_PAPER,
    )


def letters_of(move: Move) -> tuple[tuple[int, int, str], ...]:
    """Returns the row, column and letter of each square of the move."""
    return tuple((*square, letter) for square, letter in move.letters().items())


def move_view(move: Move, verdict: Verdict, axis: Axis, seen: int = 0) -> MoveView:
    placement = verdict.placement
    return MoveView(
        word=format_word(move.word),
        square=axis.name_of(move.square),
        direction=move.direction,
        letters=letters_of(verdict.move or move),
        outcome=verdict.outcome,
        points=verdict.potential,
        tiles=len(placement.new_squares) if placement else 0,
        remark=say(verdict.reason) if verdict.reason else "",
        seen=seen,
    )


def board_view(board: Board, move: Move | None, rules: Rules) -> BoardView:
    """The board with a move drawn over it, whether that move fits or not."""
    over = move.letters() if move else {}
    marks = [row.split() for row in rules.layout.rows]

    def field(square: Square) -> FieldView:
        lying, letter = board.letters.get(square, ""), over.get(square, "")
        premium = marks[square.row][square.column]
        return FieldView(letter or lying, premium, _role(letter, lying))

    size = range(len(marks))
    rows = tuple(tuple(field(Square(row, column)) for column in size) for row in size)
    return BoardView(*rules.axis.labels(len(marks)), rows)


def _role(letter: str, lying: str) -> str:
    """Compares a move's `letter` with the tile `lying` on its square.

    Returns "new" for an empty square, "used" for the same letter, and "clash" for another letter.
    Returns "" if the move has no letter on the square.
    """
    if not letter:
        return ""
    if not lying:
        return "new"
    return "used" if lying.upper() == letter.upper() else "clash"


def _hint(game: Game, word: str) -> str:
    hint = None if game.listed.get(word) else hint_for(word)
    return hint.text if hint else ""


def word_views(game: Game, words: Iterable[str], turns: Iterable[Turn]) -> tuple[WordView, ...]:
    """Returns a view of each word.

    A view includes how many slips in `turns` form the word, and which players put a "?" on their
    slip to ask whether it is valid.
    """
    words = list(dict.fromkeys(words))
    turns = list(turns) if words else []
    asked = [question for turn in turns for question in questions(game, turn)]
    return tuple(
        WordView(
            word,
            game.word_status(word),
            bool(game.listed.get(word)),
            game.rulings.get(word),
            sum(turn.slips_by_word[word] for turn in turns),
            tuple(question.player for question in asked if question.word == word),
            _hint(game, word),
        )
        for word in words
    )


def change_views(game: Game, changes: Iterable[PointsChange]) -> tuple[ChangeView, ...]:
    return tuple(
        ChangeView(
            each.turn_number, each.player, game.names.get(each.player, ""), each.before, each.after
        )
        for each in changes
    )


def correction_view(game: Game, correction: Correction) -> CorrectionView:
    return CorrectionView(
        say(correction.what),
        correction.by.author,
        correction.by.reason or say(correction.cause),
        change_views(game, correction.changes),
        correction.after_check,
    )
