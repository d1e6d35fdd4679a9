"""What the wall shows before a game."""

from babel.dates import format_date

from kiosk.engine.game import Phase
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.views.wall.board import tiles_of
from kiosk.support import i18n
from kiosk.support.i18n import _, say
from kiosk.views.wall import CorrectionView, WelcomeView

# Clubs that play in English here write the day before the month.
_LOCALES = {"en": "en_GB"}


def welcome(snapshot: Snapshot) -> WelcomeView:
    language = i18n.language()
    return WelcomeView(
        greeting=tiles_of(_("Welcome").upper(), snapshot.rules),
        club=snapshot.settings.club.name,
        date=format_date(snapshot.today, "full", _LOCALES.get(language, language)),
        corrections=_corrections(snapshot),
        addresses=snapshot.machine.addresses,
        wifi=snapshot.machine.wifi,
        warning=snapshot.machine.warning,
    )


def _corrections(snapshot: Snapshot) -> tuple[CorrectionView, ...]:
    """Between games only. The cause is in the kiosk's words: a typed reason may say anything."""
    if snapshot.game and snapshot.game.phase is not Phase.FINISHED:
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
