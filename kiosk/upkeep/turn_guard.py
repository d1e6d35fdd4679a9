"""Upkeep that would disturb the players is refused during a turn."""

from kiosk.engine.game import IN_A_TURN, Game
from kiosk.hall.snapshot import Snapshot
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def refuse_while_the_clock_runs(snapshot: Snapshot) -> None:
    if snapshot.clock.is_running:
        raise KioskError(_("The clock is running; pause it first."))


def is_in_a_turn(game: Game | None) -> bool:
    return game is not None and game.phase in IN_A_TURN


def refuse_in_a_turn(game: Game | None) -> None:
    if is_in_a_turn(game):
        raise KioskError(_("Not during a turn; lay the word or withdraw the rack first."))
