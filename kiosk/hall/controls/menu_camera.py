"""What the box's menu offers for scanned slips."""

from collections.abc import Iterator
from itertools import islice

from kiosk.engine.game import Game
from kiosk.hall.camera.outstanding import holding_up
from kiosk.hall.camera.requests import LeaveOutSlipsOf
from kiosk.hall.controls.menu_items import asking_first, submenu
from kiosk.hall.controls.state import Action, Item, Situation
from kiosk.hall.replies import whose
from kiosk.hall.requests import ScanPile
from kiosk.support.i18n import _

# The menu lists at most this many slips. More appear as those are dealt with.
_MOST_SLIPS_LISTED = 40


def camera_items(game: Game, at: Situation) -> Iterator[Item]:
    if at.has_sheet_scanner and not game.rules.classic:
        yield Item(_("Scan the pile"), Action(ScanPile()))
    if items := tuple(islice(_leaving_out(game, at), _MOST_SLIPS_LISTED)):
        yield submenu(_("A scanned slip cannot be found"), items)


def _leaving_out(game: Game, at: Situation) -> Iterator[Item]:
    """Yields a menu item to discard each waiting slip that holds up the game.

    The jury needs these if it cannot find the paper of a scanned slip. A turn's items are sorted by
    player number, because sorting by points would show the players who scored most.
    """
    warning = _("The scan is left out. Points that the jury gave stay; else the slip is missing.")
    for turn in reversed(game.turns):
        for player in sorted(holding_up(at.waiting_slips, game, turn)):
            who = whose(game, turn, player).rstrip(":")
            yield asking_first(who, warning, LeaveOutSlipsOf((turn.id, player)), player)
