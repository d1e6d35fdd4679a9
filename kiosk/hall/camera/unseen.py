"""Decides which camera slips may be entered without a person looking, and when to undo that."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from kiosk.engine.commands import EnterSlip, RemoveSlip
from kiosk.engine.duplicate.best_slips import best_valid_score
from kiosk.engine.game import Game
from kiosk.engine.judging import Slip
from kiosk.hall.camera.waiting import SlipKey, WaitingSlip, fewest_points_to_lead


@dataclass(frozen=True)
class UnseenSlip:
    """A slip that was entered without a person looking at the camera's reading."""

    waiting: WaitingSlip
    # The points-only slip that this one replaced, if the jury had judged it on paper.
    on_paper: Slip | None

    def is_provisional(self, game: Game) -> bool:
        """Whether this automatic entry can still be undone.

        It can if nobody has changed the entered slip, and its turn has no word laid yet.
        """
        turn_id, player = self.waiting.key
        turn = next((each for each in game.turns if each.id == turn_id), None)
        if turn is None or turn.cancelled or turn.laid or player not in turn.verdicts:
            return False
        return turn.verdicts[player].slip == self.waiting.reading.slip(game.rules.axis)

    def undoing(self) -> EnterSlip | RemoveSlip:
        if self.on_paper:
            return EnterSlip(*self.waiting.key, self.on_paper, replace=True)
        return RemoveSlip(*self.waiting.key)


def next_to_accept(waiting: Iterable[WaitingSlip], game: Game) -> WaitingSlip | None:
    """Returns a slip that may be entered without a person checking it, or None.

    Such a slip has a sure reading and scores points, but too few to become the word laid.
    """
    to_lead: dict[int, int] = {}
    for slip in waiting:
        turn = game.turn(slip.turn_id)
        if turn.id not in to_lead:
            to_lead[turn.id] = fewest_points_to_lead(turn)
        is_safe = slip.needs_no_jury(turn) and slip.points < to_lead[turn.id]
        if is_safe and not slip.is_outdated(game):
            return slip
    return None


def to_take_back(unseen: Mapping[SlipKey, UnseenSlip], game: Game) -> list[UnseenSlip]:
    """Returns the slips that were entered automatically, but now need a person to check them.

    A person must confirm every slip that scores zero, and every slip that could become the word
    laid. A correction can turn an automatic entry into either. A slip could become the word laid if
    it scores at least as much as the best slip that a person checked.
    """
    found = []
    for turn in game.turns:
        players = [player for turn_id, player in unseen if turn_id == turn.id]
        if not players:
            continue
        checked = {
            player: verdict
            for player, verdict in turn.verdicts.items()
            if (turn.id, player) not in unseen
        }
        best_checked = best_valid_score(replace(turn, verdicts=checked))
        for player in players:
            verdict = turn.verdicts[player]
            if verdict.is_zero or verdict.points >= best_checked:
                found.append(unseen[turn.id, player])
    return found
