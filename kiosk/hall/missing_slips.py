"""Says for the wall whose slips are missing, and in which turns."""

from collections.abc import Sequence
from itertools import groupby

from kiosk.engine.game import Game
from kiosk.engine.standings import first_turn_played, turns_owed
from kiosk.support.i18n import _


def whose_slips_are_missing(game: Game, most_named: int) -> str:
    """Returns a text such as "Player 4 Anna: turn 2. Player 9: turn 1-3. (+2)"."""
    owed = turns_owed(game, game.laid_turns)
    # A player who lacks only the first turns probably came late. Name such players last, because a
    # slip that is really lost matters more.
    players = sorted(owed, key=lambda player: owed[player][-1] < first_turn_played(game, player))
    named = [
        _("{player}: turn {turns}.", player=player_label(each, game), turns=_as_ranges(owed[each]))
        for each in players[:most_named]
    ]
    more = [f"(+{len(players) - len(named)})"] if len(players) > len(named) else []
    return " ".join((*named, *more))


def player_label(player: int, game: Game) -> str:
    return " ".join((_("Player {number}", number=player), game.names.get(player, ""))).strip()


def _as_ranges(numbers: Sequence[int]) -> str:
    """Writes 1, 2, 3, 7 as "1-3, 7"."""
    runs = (
        [number for _place, number in run]
        for _gap, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    )
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
