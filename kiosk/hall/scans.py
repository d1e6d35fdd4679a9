"""Slips that were scanned and wait for a juror to enter what is written on them."""

from itertools import count

from kiosk.engine.game import Game
from kiosk.engine.messages import RefusedError
from kiosk.errors import KioskError, explain
from kiosk.hall.requests import Scanned
from kiosk.i18n import _
from kiosk.slips.code import SlipCode
from kiosk.views.jury import ScanView

MOST_WAITING = 500


class ScanQueue:
    """Not stored: after a restart the paper is still on the desk, and is scanned again."""

    def __init__(self) -> None:
        self.waiting: tuple[ScanView, ...] = ()
        self.problem = ""
        self._ids = count(1)

    def add(self, scan: Scanned, game: Game | None) -> None:
        try:
            code = SlipCode.parse(scan.text)
            if game is None:
                raise KioskError(_("No game is being played."))
            turn = game.turn_numbered(code.turn)
        except (KioskError, RefusedError) as error:
            self.problem = explain(error)
            return
        self.problem = ""
        scanned = ScanView(next(self._ids), code.player, turn.id, turn.number)
        others = [
            each for each in self.waiting if (each.player, each.turn) != (code.player, turn.id)
        ]
        if not scan.by_camera:
            # This is the slip that the juror is holding, so it goes first.
            self.waiting = (scanned, *others)[:MOST_WAITING]
        # The camera also sees slips that wait already, or have been judged.
        elif len(others) == len(self.waiting) and not (
            turn.cancelled or code.player in turn.verdicts
        ):
            self.waiting = (*others, scanned)[:MOST_WAITING]

    def dismiss(self, scan_id: int | None) -> None:
        self.problem = ""
        self.waiting = tuple(each for each in self.waiting if each.id != scan_id)

    def forget(self, turn_id: int, player: int | None = None) -> None:
        """Drop a turn's scan of one player, or all of them."""
        self.problem = ""
        self.waiting = tuple(
            each
            for each in self.waiting
            if each.turn != turn_id or player not in (None, each.player)
        )

    def clear(self) -> None:
        self.waiting, self.problem = (), ""
