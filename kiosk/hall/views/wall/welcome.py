"""What the wall shows before a game."""

from kiosk.hall.snapshot import Snapshot
from kiosk.hall.views.wall.board import tiles_of
from kiosk.support.i18n import _, long_date, say
from kiosk.views.wall import CorrectionView, WelcomeView


def welcome(snapshot: Snapshot) -> WelcomeView:
    return WelcomeView(
        greeting=tiles_of(_("Welcome").upper(), snapshot.rules),
        club=snapshot.settings.club.name,
        date=long_date(snapshot.today),
        corrections=_corrections(snapshot),
        addresses=snapshot.machine.addresses,
        wifi=snapshot.machine.wifi,
        warning=snapshot.machine.warning,
    )


def _corrections(snapshot: Snapshot) -> tuple[CorrectionView, ...]:
    """Returns the corrections to show between games.

    Each shows a standard reason, such as "Handed in late". The reason that the jury typed is left
    out, because it may be unfit for the players to read.
    """
    if snapshot.in_play:
        return ()
    return tuple(
        CorrectionView(
            change.player,
            change.turn_number,
            change.before or 0,
            change.after or 0,
            say(each.cause),
        )
        for read_out in snapshot.read_out
        for each in read_out.corrections
        for change in each.changes
    )
