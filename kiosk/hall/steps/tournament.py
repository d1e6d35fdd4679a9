"""What the buttons do between a tournament's games, and after the last one."""

from kiosk.hall.requests import ShowPrize, StartGame
from kiosk.hall.steps.step import Step
from kiosk.hall.tournament import HallTournament
from kiosk.support.i18n import _
from kiosk.views.wall import Page


def next_step(tournament: HallTournament) -> Step:
    results = tournament.results
    if not results.is_over or not tournament.prize_giving:
        return Step(_("Start game {number}", number=results.next_number), StartGame())
    if tournament.prize is None:
        return Step(_("Start the prize-giving"), ShowPrize(0))
    following = tournament.prize + 1
    if following == len(tournament.prize_giving):
        return Step(_("Show the standings"), ShowPrize(None))
    moment = tournament.prize_giving[following]
    if moment.place is None:
        return Step(_("On to: {title}", title=moment.podium.title), ShowPrize(following))
    return Step(_("Show place {place}", place=moment.place), ShowPrize(following))


def back_step(tournament: HallTournament) -> Step:
    if tournament.prize is None:
        return Step(_("Nothing to take back"))
    if tournament.prize == 0:
        return Step(_("Stop the prize-giving"), ShowPrize(None), held=True)
    return Step(_("One prize back"), ShowPrize(tournament.prize - 1), held=True)


def pages(tournament: HallTournament, last_game: int) -> tuple[Page, ...]:
    """Returns the wall's pages, in the order in which the VIEW button shows them.

    Between games, the page called "board" shows the welcome screen.
    """
    results = tournament.results
    shown: list[Page] = [] if results.is_over else ["seating"]
    if results.games:
        shown += ["standings", "ranking"]
    if results.game(last_game):
        shown += ["zeros", "review"]
    return (*shown, "board")
