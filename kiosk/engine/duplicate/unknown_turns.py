"""A total that stands for a player's turns, as long as not all of those are known."""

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
    """Filling in a turn leaves a total as it is. Once every turn is known, their sum counts."""
    rests = {}
    for player, rest in after.rest_of_total.items():
        for old, new in zip(before.turns, after.turns, strict=False):
            if before.is_unknown(player, old) and (verdict := new.verdicts.get(player)):
                # The total has the points of a doubtful word, which a ruling will add again.
                rest -= verdict.potential if verdict.outcome is Outcome.DOUBTFUL else verdict.points
        if any(after.is_unknown(player, turn) for turn in after.turns):
            rests[player] = rest
    return replace(after, rest_of_total=rests)
