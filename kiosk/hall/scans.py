"""Slips that were scanned and wait for a desk to take them."""

from itertools import count

from kiosk.engine.game import Game
from kiosk.hall.requests import Scanned
from kiosk.slips.code import SlipCode
from kiosk.support.errors import KioskError, explain
from kiosk.views.jury import ScanView

MOST_WAITING = 500


class ScanQueue:
    """Oldest first. Not stored: after a restart the paper is still there, and is scanned again."""

    def __init__(self) -> None:
        self.waiting: tuple[ScanView, ...] = ()
        self._ids = count(1)

    def add(self, scan: Scanned, game: Game | None) -> None:
        try:
            code = SlipCode.parse(scan.text)
        except KioskError as error:
            if scan.by_camera:
                return
            new = ScanView(next(self._ids), scan.source, 0, 0, problem=explain(error))
        else:
            if scan.by_camera and (game is None or self._is_known(code, game)):
                return
            source = "camera" if scan.by_camera else scan.source
            new = ScanView(next(self._ids), source, code.player, code.turn, scan.by_camera)
        self.forget(new.turn_number, new.player)
        self.waiting = (*self.waiting, new)[-MOST_WAITING:]

    def dismiss(self, scan_id: int) -> None:
        self.waiting = tuple(each for each in self.waiting if each.id != scan_id)

    def forget(self, turn_number: int, player: int) -> None:
        self.waiting = tuple(
            each
            for each in self.waiting
            if (each.turn_number, each.player) != (turn_number, player)
        )

    def clear(self) -> None:
        self.waiting = ()

    def _is_known(self, code: SlipCode, game: Game) -> bool:
        """The camera also sees slips that wait already, are judged, or are of no open turn."""
        if any(
            (each.turn_number, each.player) == (code.turn, code.player) for each in self.waiting
        ):
            return True
        turn = game.turns[code.turn - 1] if code.turn <= len(game.turns) else None
        return turn is None or turn.cancelled or code.player in turn.verdicts
