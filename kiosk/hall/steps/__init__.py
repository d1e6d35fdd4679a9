"""What the buttons and a typed line mean at each point of a game.

A `Step` holds both the command that a button gives and the wall's text for it, so the two always
agree. Duplicate and classic each have a module here, and `steps_of` picks the one for a game.
"""

from collections.abc import Sequence

from kiosk.engine.game import IN_A_TURN, ON_THE_CLOCK, Game, Phase
from kiosk.hall.requests import StartGame
from kiosk.hall.steps import classic, duplicate
from kiosk.hall.steps import tournament as between_games
from kiosk.hall.steps.step import Step, Steps
from kiosk.hall.tournament import HallTournament
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.views.wall import Page


def steps_of(game: Game) -> Steps:
    return classic if game.rules.classic else duplicate


def next_step(game: Game | None, tournament: HallTournament | None = None) -> Step:
    if game is None or game.phase is Phase.FINISHED:
        if tournament:
            return between_games.next_step(tournament)
        return Step(_("Start a game"), StartGame())
    return steps_of(game).next_step(game)


def back_step(game: Game | None, tournament: HallTournament | None = None) -> Step:
    if game is None or game.phase is Phase.FINISHED:
        if tournament:
            return between_games.back_step(tournament)
        return Step(_("Nothing to take back"))
    return steps_of(game).back_step(game)


def first_page(game: Game | None) -> Page:
    """The page that the wall shows when a phase begins."""
    return steps_of(game).first_page(game) if game else "board"


def pages_of(
    game: Game | None, tournament: HallTournament | None, game_id: int
) -> tuple[Page, ...]:
    """The pages that VIEW goes through, in order."""
    if game is None or game.phase is Phase.FINISHED:
        if tournament:
            return between_games.pages(tournament, game_id)
    elif tournament and game.phase in (Phase.BREAK, Phase.RESULT):
        return "board", "standings", "ranking", "zeros"
    return steps_of(game).pages(game) if game else ("board",)


def next_page(page: Page, pages: Sequence[Page]) -> Page:
    if page not in pages:
        return pages[0]
    return pages[(pages.index(page) + 1) % len(pages)]


def is_in_a_turn(game: Game | None, clock_is_running: bool) -> bool:
    """Whether players are in the middle of a turn, so the kiosk must not be tested or shut down."""
    if game is None:
        return False
    return clock_is_running or game.phase in steps_of(game).BUSY_PHASES


def useful_buttons(game: Game | None) -> frozenset[Button]:
    """Returns the buttons on which a plain press does something now, to light their lamps."""
    step = next_step(game)
    useful = set()
    if step.command is not None and not step.held:
        useful.add(Button.NEXT)
    if game and game.phase in ON_THE_CLOCK:
        useful.add(Button.PAUSE)
    if game and game.laid_turns and game.phase not in IN_A_TURN:
        useful.add(Button.VIEW)
    return frozenset(useful)
