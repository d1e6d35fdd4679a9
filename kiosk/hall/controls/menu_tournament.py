"""The items of the box's menu that begin and end a tournament."""

from collections.abc import Iterator

from kiosk.hall.controls.menu_game import asking_first
from kiosk.hall.controls.state import Action, Item, Situation
from kiosk.hall.requests import ChooseTournament, StartGame
from kiosk.support.i18n import _


def tournament_items(at: Situation) -> Iterator[Item]:
    """Yields the menu's tournament items, which are shown between games."""
    if at.tournament is None:
        for offered in at.tournaments_on_offer:
            label = _("Play the tournament {name}", name=offered.name)
            yield Item(label, Action(ChooseTournament(offered.id)))
        return
    if at.tournament.results.is_over:
        warning = _("Its points are added to the tournament's standings.")
        yield asking_first(_("Play one more game"), warning, StartGame())
    yield Item(_("Back to the club's own evening"), Action(ChooseTournament(None)))
