"""Counts each player's achievements in a game, for the season's totals."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kiosk.engine.duplicate.unknown_turns import players_unknown_in
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome


@dataclass(frozen=True)
class Tally:
    """One player's counts in one game.

    `solos` counts the turns in which the player alone had the best score. `full_racks` counts the
    player's words that used all tiles of the rack.

    A count is None instead of 0 if the kiosk cannot be sure that it is 0. That happens if only a
    player's total was entered, or if a slip was entered without its word.
    """

    player: int
    member: int | None
    # The number of turns in which the player scored at least as much as the word laid.
    tops: int | None
    solos: int | None
    full_racks: int | None
    zeros: int | None


def tallies(game: Game) -> tuple[Tally, ...]:
    turns = game.counted_turns
    tops = Counter(player for turn in turns for player in finders(turn))
    unsure = [turn for turn in turns if players_unknown_in(game, turn)]
    solos = Counter(solo(turn) for turn in turns if not players_unknown_in(game, turn))
    may_have_solo = {solo(turn) for turn in unsure}
    may_have_full = {player for turn in turns for player in _may_be_full_rack(game, turn)}
    full = Counter(player for turn in turns for player in _with_full_rack(game, turn))
    zeros = Counter(player for turn in turns for player in turn.zeros)

    def count(counts: Mapping[Any, int], player: int, may_have_more: bool = False) -> int | None:
        is_unsure = may_have_more or player in game.rest_of_total
        return None if is_unsure and not counts[player] else counts[player]

    return tuple(
        Tally(
            player,
            game.members.get(player),
            count(tops, player),
            count(solos, player, player in may_have_solo),
            count(full, player, player in may_have_full),
            count(zeros, player),
        )
        for player in game.players
    )


def finders(turn: Turn) -> list[int]:
    """Returns the players who scored at least as much as the word laid."""
    return sorted(player for player, points in turn.points.items() if points >= max(1, turn.score))


def solo(turn: Turn) -> int | None:
    """Returns the player with the turn's best score, if no other player equalled it."""
    best = max(turn.points.values(), default=0)
    players = [player for player, points in turn.points.items() if points == best]
    return players[0] if best and len(players) == 1 else None


def opened_with_full_rack(game: Game) -> bool:
    """Whether a player found a word that uses all the tiles of the first rack."""
    if not game.laid_turns:
        return False
    turn = game.laid_turns[0]
    if _with_full_rack(game, turn):
        return True
    uses_all = turn.laid and len(turn.laid.placement.new_squares) == game.rules.rack_size
    return bool(uses_all) and _was_found_by_a_player(game, turn)


def _was_found_by_a_player(game: Game, turn: Turn) -> bool:
    """Whether the word laid came from a slip, even one entered as points only."""
    if finders(turn):
        return True
    if game.rules.lays_top or game.script:
        return False
    # If every slip scored zero, the word laid must have come from the computer.
    return not turn.verdicts or turn.highest_score > 0


def _may_be_full_rack(game: Game, turn: Turn) -> list[int]:
    """Returns the players who may have used the whole rack: no word entered, but enough points."""
    return [
        player
        for player, verdict in turn.verdicts.items()
        if verdict.outcome is Outcome.ON_PAPER and verdict.points >= game.rules.full_rack_bonus
    ]


def _with_full_rack(game: Game, turn: Turn) -> list[int]:
    return [
        player
        for player, verdict in turn.verdicts.items()
        if verdict.outcome is Outcome.VALID
        and verdict.placement
        and len(verdict.placement.new_squares) == game.rules.rack_size
    ]
