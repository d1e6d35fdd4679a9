"""A waiting slip as the jury is shown it: its boxes in one row, each above what was read."""

from dataclasses import dataclass
from typing import NamedTuple

from kiosk.camera.recognition.reading import Doubt
from kiosk.camera.recognition.referee import Referee
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome
from kiosk.hall.camera.waiting import WaitingSlip, fewest_points_to_lead
from kiosk.slips.layout import BOX_SIDE, Box
from kiosk.support.i18n import _, ngettext, say

# In mm, like the slip.
_MARGIN, _GAP = 0.5, 4
_CELL = BOX_SIDE + 2 * _MARGIN
_SAID_BY_THE_VERDICT = (Doubt.ZERO, Doubt.UNLISTED)


class Cell(NamedTuple):
    left: float
    # The part of the slip that it shows.
    view: Box
    character: str
    is_suspect: bool


@dataclass(frozen=True)
class Row:
    slip: WaitingSlip
    who: str
    # Empty where the camera has nothing to propose.
    text: str
    verdict: str
    outcome: str
    remarks: list[str]
    cells: list[Cell]
    # The juror must confirm it separately, not together with the sure rows.
    needs_a_look: bool

    @property
    def width(self) -> float:
        return max(self.cells[-1].left + _CELL, 12 * _CELL + 2 * _GAP)


def row_of(slip: WaitingSlip, game: Game, referee: Referee, is_highest: bool) -> Row:
    """`is_highest` says that no other waiting slip of its turn has more points."""
    turn, reading = game.turn(slip.turn_id), slip.reading
    verdict = None if reading.needs_typing else referee.verdict(reading, turn.number)
    remarks = [doubt.sentence for doubt in reading.doubts if doubt not in _SAID_BY_THE_VERDICT]
    if verdict and verdict.reason and verdict.outcome is not Outcome.EMPTY:
        remarks.append(say(verdict.reason))
    if verdict and verdict.points and reading.claimed not in (None, verdict.points):
        remarks.append(_("The slip claims {claimed}.", claimed=reading.claimed))
    may_be_laid = is_highest and slip.points > 0 and slip.points >= fewest_points_to_lead(turn)
    if may_be_laid:
        remarks.append(_("This beats the word laid.") if turn.laid else _("The highest so far."))
    if slip.player in turn.verdicts:
        remarks.append(_about_the_earlier_slip(slip, turn, game))
    is_sure = reading.sure and not slip.is_outdated(game)
    who = _("Player {player}, turn {turn}", player=slip.player, turn=turn.number)
    return Row(
        slip,
        who=f"{who} · {name}" if (name := game.names.get(slip.player)) else who,
        text=reading.text if slip.sighting.marks else "",
        verdict=ngettext("{count} point", "{count} points", verdict.potential) if verdict else "",
        outcome=verdict.outcome if verdict else "",
        remarks=remarks,
        cells=_cells(slip),
        needs_a_look=not is_sure or slip.is_contested(turn) or may_be_laid,
    )


def _about_the_earlier_slip(slip: WaitingSlip, turn: Turn, game: Game) -> str:
    earlier = turn.verdicts[slip.player]
    if slip.only_adds_its_word(turn):
        return _("The jury gave it these points on paper; confirming adds its word.")
    if earlier.slip.is_points_only:
        return _(
            "The jury gave it {points} on paper; confirming replaces that.", points=earlier.points
        )
    text = earlier.slip.text(game.rules.axis)
    return _("Confirming replaces the slip entered before: {slip}.", slip=text)


def _cells(slip: WaitingSlip) -> list[Cell]:
    cells, left = [], 0.0
    for group in slip.reading.boxes:
        for box, character in group:
            cells.append(Cell(left, box.grown(_MARGIN), character, box in slip.reading.suspect))
            left += _CELL
        left += _GAP
    return cells
