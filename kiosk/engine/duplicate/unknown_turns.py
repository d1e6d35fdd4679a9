"""Handles players who have unknown turns, because only their total was entered."""

from dataclasses import replace

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome


def known_points(game: Game, player: int) -> int:
    return sum(turn.points.get(player, 0) for turn in game.turns)


def total_of(game: Game, player: int) -> int:
    return known_points(game, player) + game.points_in_unknown_turns(player)


def players_unknown_in(game: Game, turn: Turn) -> list[int]:
    return sorted(player for player in game.rest_of_total if game.is_unknown(player, turn))


def with_total(game: Game, player: int, total: int) -> Game:
    rest = total - known_points(game, player)
    return replace(game, rest_of_total={**game.rest_of_total, player: rest})


def with_totals_kept(before: Game, after: Game) -> Game:
    """Returns `after`, adjusted so that filling in an unknown turn does not change a total.

    `rest_of_total` holds the points of a player's unknown turns. Say that a total of 500 was typed
    in, and a turn is later filled in with 30 points. Then `rest_of_total` goes down by 30, and the
    total stays 500. Once all of the player's turns are known, their sum replaces the typed total.
    """
    rests = {}
    for player, rest in after.rest_of_total.items():
        for old, new in zip(before.turns, after.turns, strict=False):
            if before.is_unknown(player, old) and (verdict := new.verdicts.get(player)):
                # A word that waits for a ruling scores 0 for now. Subtract the points that it will
                # get if it is accepted, because the typed total already includes them.
                rest -= verdict.potential if verdict.outcome is Outcome.DOUBTFUL else verdict.points
        if any(after.is_unknown(player, turn) for turn in after.turns):
            rests[player] = rest
    return replace(after, rest_of_total=rests)
