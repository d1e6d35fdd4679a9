"""What a backup says about itself, so that it can be listed without being unpacked."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from pydantic import AwareDatetime, BaseModel

from kiosk.engine.game import Game, Phase
from kiosk.store.log import ListedGame
from kiosk.support.i18n import _, date_and_time, ngettext


class Label(BaseModel, frozen=True):
    made: AwareDatetime
    games: int
    # The number of the current turn, or None if no game is in play.
    turn: int | None
    # True for a backup made before a restore, or by `kiosk backup --keep`. When old backups are
    # deleted, the last few of these are spared.
    kept: bool = False
    # The id and date of the last finished game, not counting imported games. It is "" if there was
    # no such game. It is None in a backup made by the first release.
    evening: str | None = None
    # The store's `newest_result` (see below) when the backup was made.
    result: int = 0

    @classmethod
    def of(cls, games: Sequence[ListedGame], last_game: Game | None, kept: bool) -> Self:
        """Builds the label for a backup. `games` must be sorted newest first."""
        evenings = [game for game in games if game.result and not game.imported]
        return cls(
            made=datetime.now().astimezone(),
            games=len(games),
            turn=_turn_in_play(last_game),
            kept=kept,
            # Include the date, since a game's id can be reused after a restore.
            evening=f"{evenings[0].id} {evenings[0].day}" if evenings else "",
            result=newest_result(games),
        )

    def describe(self) -> str:
        parts = [
            date_and_time(self.made),
            ngettext("{count} game", "{count} games", self.games),
        ]
        if self.turn:
            parts.append(_("the last one at turn {number}", number=self.turn))
        return ", ".join(parts)


def newest_result(games: Sequence[ListedGame]) -> int:
    """A number that grows whenever a game is finished, imported or corrected afterwards."""
    return max((game.result or 0 for game in games), default=0)


def _turn_in_play(game: Game | None) -> int | None:
    if game is None or not game.turns or game.phase is Phase.FINISHED:
        return None
    return game.turns[-1].number
