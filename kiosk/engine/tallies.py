"""The honours of a game, which a season adds up."""

from collections import Counter
from dataclasses import dataclass

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome


@dataclass(frozen=True)
class Tally:
    player: int
    member: int | None
    # Turns in which the player scored at least as much as the word laid.
    tops: int
    solos: int
    full_racks: int
    zeros: int


def tallies(game: Game) -> tuple[Tally, ...]:
    turns = game.laid_turns
    tops = Counter(player for turn in turns for player in finders(turn))
    solos = Counter(solo(turn) for turn in turns)
    full = Counter(player for turn in turns for player in _with_full_rack(game, turn))
    zeros = Counter(player for turn in turns for player in turn.zeros)
    return tuple(
        Tally(each, game.members.get(each), tops[each], solos[each], full[each], zeros[each])
        for each in game.players
    )


def finders(turn: Turn) -> list[int]:
    """Who scored at least as much as the word laid."""
    return sorted(player for player, points in turn.points.items() if points >= max(1, turn.score))


def solo(turn: Turn) -> int | None:
    """The only player with the turn's best score."""
    best = max(turn.points.values(), default=0)
    players = [player for player, points in turn.points.items() if points == best]
    return players[0] if best and len(players) == 1 else None


def opened_with_full_rack(game: Game) -> bool:
    """Whether someone laid all the tiles of the first rack."""
    return any(_with_full_rack(game, turn) for turn in game.laid_turns[:1])


def _with_full_rack(game: Game, turn: Turn) -> list[int]:
    return [
        player
        for player, verdict in turn.verdicts.items()
        if verdict.outcome is Outcome.VALID
        and verdict.placement
        and len(verdict.placement.new_squares) == game.rules.rack_size
    ]
