"""Slips that were scanned and wait for a juror to enter what is written on them."""

from itertools import count

from kiosk.engine.game import Game
from kiosk.engine.messages import RefusedError
from kiosk.errors import KioskError
from kiosk.hall.requests import Scanned
from kiosk.i18n import _, say
from kiosk.slips.code import SlipCode
from kiosk.views import ScanView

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
            self.problem = say(error.message) if isinstance(error, RefusedError) else str(error)
            return
        self.problem = ""
        # Judged slips stay in the camera's view; someone who scans one again means to.
        if scan.by_camera and (turn.cancelled or code.player in turn.verdicts):
            return
        if all((each.player, each.turn) != (code.player, turn.id) for each in self.waiting):
            scanned = ScanView(next(self._ids), code.player, turn.id, turn.number)
            self.waiting = (*self.waiting, scanned)[-MOST_WAITING:]

    def dismiss(self, scan_id: int) -> None:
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
