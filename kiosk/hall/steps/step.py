"""The interface through which each kind of game defines its buttons."""

from dataclasses import dataclass
from typing import Protocol

from kiosk.engine import commands
from kiosk.engine.game import Game, Phase
from kiosk.engine.standings import doubtful_words, is_provisional
from kiosk.hall.missing_slips import whose_slips_are_missing
from kiosk.hall.requests import Command
from kiosk.support.i18n import _
from kiosk.views.wall import Page

# The wall's notice has room to name this many players whose slip is missing.
_MOST_NAMED = 3


@dataclass(frozen=True)
class Step:
    # The text for the wall: what the button does. If `command` is None, it says why the button does
    # nothing. Players see the text, so it must not name a word, or reveal anything about the
    # computer's best move.
    label: str
    command: Command | None = None
    held: bool = False
    # Added to the label when someone presses the button although it does nothing.
    details: str = ""


class Steps(Protocol):
    # The phases in which the kiosk refuses to shut down or to start a self-test. It also refuses
    # whenever the clock is running.
    BUSY_PHASES: tuple[Phase, ...]

    def next_step(self, game: Game) -> Step: ...

    def back_step(self, game: Game) -> Step: ...

    def first_page(self, game: Game) -> Page: ...

    def pages(self, game: Game) -> tuple[Page, ...]:
        """The pages that VIEW goes through, in order."""

    def typed(self, game: Game, text: str, accepts_unlisted: bool) -> commands.Command:
        """Returns the command for a rack or a move that the leader typed."""


def finishing_step(game: Game) -> Step:
    """Returns what NEXT does while the wall shows the result, in duplicate and classic alike."""
    if doubtful_words(game):
        return Step(_("The jury is ruling on a word"))
    if is_provisional(game):
        # Slips are missing, and would score zero, so NEXT does not finish the game. The box's menu
        # and the console can finish it, after asking for confirmation.
        return Step(
            _("The jury still lacks slips"), details=whose_slips_are_missing(game, _MOST_NAMED)
        )
    return Step(_("Finish the game"), commands.FinishGame(), held=True)
