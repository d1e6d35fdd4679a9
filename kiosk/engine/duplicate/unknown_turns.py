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

    The turn's points are subtracted from `rest_of_total`. Once all of a player's turns are known,
    the entered total is dropped and the sum of the turns counts.
    """
    rests = {}
    for player, rest in after.rest_of_total.items():
        for old, new in zip(before.turns, after.turns, strict=False):
            if before.is_unknown(player, old) and (verdict := new.verdicts.get(player)):
                # The entered total already includes a doubtful word's points. Subtract them now,
                # because accepting the word will add them again.
                rest -= verdict.potential if verdict.outcome is Outcome.DOUBTFUL else verdict.points
        if any(after.is_unknown(player, turn) for turn in after.turns):
            rests[player] = rest
    return replace(after, rest_of_total=rests)
