"""A finished game turn by turn: the word laid, the top, and one player's slip and points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kiosk.engine.analysis.picks import best_moves
from kiosk.engine.analysis.written_moves import WrittenMoves
from kiosk.engine.duplicate.presence import turns_present
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.moves import Placement
from kiosk.engine.search import Search
from kiosk.support.i18n import _, say

_LOSSES_NAMED = 3


@dataclass(frozen=True)
class OwnTurn:
    """One player's part in a turn."""

    turn: Turn
    # The move as the player wrote it. Empty if there is no slip, or if its word is unknown.
    written: str = ""
    # Set if the move fits the board, even if it scored nothing.
    placement: Placement | None = None
    # None if the turn does not count for this player, or if the points are unknown.
    points: int | None = None
    remark: str = ""

    @property
    def lost(self) -> int:
        """The score of the word laid minus the player's points. 0 if negative or unknown."""
        return 0 if self.points is None else max(0, self.turn.score - self.points)


def top_of(game: Game, turn: Turn, search: Search) -> Placement | None:
    """Returns the turn's top. Of several equal moves, it picks the same one as the wall does."""
    equals = WrittenMoves.of(search.tops(turn.board, turn.rack), turn.board)
    return next(iter(best_moves(game, turn, equals, 1)), None)


def tops_of(game: Game, search: Search) -> dict[int, Placement]:
    """Maps each turn's number to its best move: the word laid, unless another move scores more."""
    tops = {}
    for turn in game.turns:
        if not turn.laid:
            continue
        top, laid = top_of(game, turn, search), turn.laid.placement
        tops[turn.number] = top if top and top.score > laid.score else laid
    return tops


def own_turns(game: Game, player: int) -> list[OwnTurn]:
    present = {turn.id for turn in turns_present(game, player)}
    return [_own_turn(game, turn, player, turn.id in present) for turn in game.turns]


def greatest_losses(turns: Iterable[OwnTurn]) -> Sequence[OwnTurn]:
    losses = [each for each in turns if each.lost]
    return sorted(losses, key=lambda each: -each.lost)[:_LOSSES_NAMED]


def _own_turn(game: Game, turn: Turn, player: int, is_present: bool) -> OwnTurn:
    if not turn.laid:
        return OwnTurn(turn, remark=_("The turn was cancelled."))
    verdict = turn.verdicts.get(player)
    written = verdict.slip.text(game.rules.axis) if verdict and verdict.slip.word else ""
    placement = verdict.placement if verdict else None
    if turn.void:
        return OwnTurn(turn, written, placement, remark=_("This turn counts for nobody."))
    if game.is_unknown(player, turn):
        return OwnTurn(turn, remark=_("Only the total is known."))
    if not is_present:
        return OwnTurn(turn, remark=_("Absent."))
    if verdict is None:
        return OwnTurn(turn, points=0, remark=_("No slip was handed in."))
    if verdict.outcome is Outcome.ON_PAPER:
        return OwnTurn(turn, points=verdict.points, remark=_("Only the points are known."))
    points = None if verdict.outcome is Outcome.DOUBTFUL else verdict.points
    return OwnTurn(turn, written, placement, points, say(verdict.reason) if verdict.reason else "")
