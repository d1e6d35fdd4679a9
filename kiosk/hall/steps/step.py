"""The interface through which each kind of game defines its buttons."""

from dataclasses import dataclass
from typing import Protocol

from kiosk.engine import commands
from kiosk.engine.game import Game, Phase
from kiosk.engine.standings import doubtful_words, is_provisional
from kiosk.hall.requests import Command
from kiosk.support.i18n import _
from kiosk.views.wall import Page


@dataclass(frozen=True)
class Step:
    # What the button does or, without a command, why it does nothing. Players see it on the wall,
    # so it never names a word or depends on the best possible move.
    label: str
    command: Command | None = None
    held: bool = False


class Steps(Protocol):
    # The phases in which the kiosk is not switched off or tested, even if the clock stands still.
    BUSY_PHASES: tuple[Phase, ...]

    def next_step(self, game: Game) -> Step: ...

    def back_step(self, game: Game) -> Step: ...

    def first_page(self, game: Game) -> Page: ...

    def pages(self, game: Game) -> tuple[Page, ...]:
        """The pages that VIEW goes through, in order."""

    def typed(self, game: Game, text: str, accepts_unlisted: bool) -> commands.Command:
        """Returns the command for a rack or a move that the leader typed."""


def finishing_step(game: Game) -> Step:
    """Returns what NEXT does at the result, which is the same in both kinds of game."""
    if doubtful_words(game):
        return Step(_("The jury is ruling on a word"))
    if is_provisional(game):
        # Finishing would score the missing slips as zero, so only the menu and the console allow
        # it, after a confirmation.
        return Step(_("The jury still lacks slips"))
    return Step(_("Finish the game"), commands.FinishGame(), held=True)
