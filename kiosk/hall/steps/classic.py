"""The buttons in a classic game. They do little, since the scorekeeper enters the moves."""

from kiosk.engine import commands
from kiosk.engine.classic import table
from kiosk.engine.classic.commands import PlayWord, SettleRacks, TakeBack
from kiosk.engine.game import Game, Phase
from kiosk.engine.notation import parse_move
from kiosk.hall.requests import UndoStart
from kiosk.hall.steps.step import Step, finishing_step
from kiosk.support.i18n import _
from kiosk.views.wall import Page

# The phases that block a shutdown or a self-test. A classic game has none: it is always somebody's
# turn, so they would always be blocked. A running clock still blocks them.
BUSY_PHASES: tuple[Phase, ...] = ()


def next_step(game: Game) -> Step:
    if game.phase is Phase.RESULT:
        return finishing_step(game)
    if game.phase is Phase.SETTLING:
        racks = table.evident_racks(game)
        if racks is None:
            return Step(_("The tiles that are left are being counted"))
        return Step(_("Show the result"), SettleRacks(racks))
    if game.phase is Phase.RACK and table.house_rules(game).has_clock:
        return Step(_("Start the clock"), commands.StartClock(game.turns[-1].id))
    return Step(_("The scorekeeper enters the move"))


def back_step(game: Game) -> Step:
    if game.classic.earlier or game.classic.is_stopped:
        return Step(_("Take the last entry back"), TakeBack(), held=True)
    return Step(_("Back to the welcome"), UndoStart(), held=True)


def first_page(game: Game) -> Page:
    return "standings" if game.phase is Phase.FINISHED else "board"


def pages(game: Game) -> tuple[Page, ...]:
    """Returns the pages that the wall can show.

    During play there is only "board", with the board and the scores. After the game, the page
    "board" shows the welcome screen instead, and there is also "standings".
    """
    return ("board", "standings") if game.phase is Phase.FINISHED else ("board",)


def typed(game: Game, text: str, accepts_unlisted: bool) -> commands.Command:
    return PlayWord(parse_move(text, game.rules.axis))
