"""Works out during which turns a player was present."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from kiosk.engine.game import Game, Turn

# A player counts as arriving late if they have no slip in the first 2 or more turns, and as leaving
# early if they have none in the last 2 or more. One missing slip is not enough: the player may just
# have found no word.
_TURNS_AWAY = 2


@dataclass(frozen=True)
class Presence:
    # The number of turns that the player was present for, excluding cancelled and void ones.
    turns: int
    # The sum of the scores of the words laid in those turns.
    maximum: int


def presence(game: Game, player: int) -> Presence:
    """Counts the turns that a player was present for, and adds up the scores of the words laid."""
    present = turns_present(game, player)
    return Presence(len(present), sum(turn.score for turn in present))


def turns_present(game: Game, player: int) -> list[Turn]:
    """Returns the turns that a player was present for, leaving out cancelled and void ones.

    The jury can mark absences, but only in the console. Some clubs do not use the console, so late
    arrival and early departure are also inferred from missing slips.
    """
    turns = game.counted_turns
    if player in game.rest_of_total:
        return [each for each in turns if player in each.verdicts or game.is_unknown(player, each)]
    away = _away_at_first(turns, player) | _away_at_first(reversed(turns), player)
    for turn in turns:
        if player not in turn.verdicts and game.is_absent(player, turn.number):
            away.add(turn.id)
    if not any(player in turn.verdicts for turn in turns):
        return []
    return [turn for turn in turns if turn.id not in away]


def _away_at_first(turns: Iterable[Turn], player: int) -> set[int]:
    """Returns the ids of the turns before the player's first slip.

    Returns an empty set if there are fewer than `_TURNS_AWAY` such turns.
    """
    without_slip = {turn.id for turn in takewhile(lambda turn: player not in turn.verdicts, turns)}
    return without_slip if len(without_slip) >= _TURNS_AWAY else set()
