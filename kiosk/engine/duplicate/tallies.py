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
    turns = game.counted_turns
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
    """Whether the room found a word that uses all the tiles of the first rack."""
    if not game.laid_turns:
        return False
    turn = game.laid_turns[0]
    if _with_full_rack(game, turn):
        return True
    uses_all = turn.laid and len(turn.laid.placement.new_squares) == game.rules.rack_size
    return bool(uses_all) and _was_found_in_the_room(game, turn)


def _was_found_in_the_room(game: Game, turn: Turn) -> bool:
    """Whether the word laid came from a player, also where the slips were judged on paper."""
    if finders(turn):
        return True
    if game.rules.lays_top or game.script:
        return False
    # When every slip is a zero, the word laid is the computer's.
    return not turn.verdicts or turn.highest_score > 0


def _with_full_rack(game: Game, turn: Turn) -> list[int]:
    return [
        player
        for player, verdict in turn.verdicts.items()
        if verdict.outcome is Outcome.VALID
        and verdict.placement
        and len(verdict.placement.new_squares) == game.rules.rack_size
    ]
