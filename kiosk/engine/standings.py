"""Totals, percentages and places, and what the slips of a turn add up to."""

from dataclasses import dataclass

from kiosk.engine.classic.table import adjustments
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.moves import Move, Placement


@dataclass(frozen=True)
class Standing:
    player: int
    points: tuple[int, ...]
    total: int
    percent: float
    rank: int


def standings(game: Game) -> tuple[Standing, ...]:
    """Best first. Only turns with a word laid count, and equal totals share a place."""
    by_turn = [turn.points for turn in game.turns]
    points = {player: tuple([each.get(player, 0) for each in by_turn]) for player in game.players}
    maximum = game.maximum
    extra = adjustments(game)
    totals = {player: sum(points[player]) + extra[player] for player in points}
    ranks: dict[int, int] = {}
    table = []
    for position, (player, total) in enumerate(
        sorted(totals.items(), key=lambda each: -each[1]), 1
    ):
        rank = ranks.setdefault(total, position)
        table.append(Standing(player, points[player], total, percentage(total, maximum), rank))
    return tuple(table)


def percentage(total: int, maximum: int) -> float:
    """To two decimals, half up: in whole numbers, since floats round some halves down."""
    return (20_000 * total + maximum) // (2 * maximum) / 100 if maximum else 0.0


def missing_slips(game: Game, turn: Turn) -> list[int]:
    return [] if turn.cancelled else sorted(game.expected(turn).difference(turn.verdicts))


def doubtful_words(game: Game) -> list[str]:
    """The words that wait for a ruling."""
    return sorted(set().union(*(turn.doubtful_words for turn in game.turns)))


def is_provisional(game: Game) -> bool:
    """Whether a slip that is missing or doubtful may still change the standings."""
    is_over = game.phase in (Phase.RESULT, Phase.FINISHED)
    still_enrolling = len(game.laid_turns) == 1 and not (is_over or game.rules.classic)
    return still_enrolling or any(
        turn.doubtful_words or missing_slips(game, turn) for turn in game.laid_turns
    )


def all_slips_in(game: Game, turn: Turn) -> bool:
    """Whether the players known before this turn, and only they, have handed in a slip.

    One player is no room: that is just the slip which was verified first in the turn before.
    """
    enrolling = not turn.newcomers.isdisjoint(turn.verdicts)
    return len(turn.verdicts) > 1 and not enrolling and not missing_slips(game, turn)


def ranked_moves(turn: Turn, outcome: Outcome = Outcome.VALID) -> list[Placement]:
    """The distinct moves on a turn's slips: highest first, then fewest tiles."""
    placements: dict[Move, Placement] = {
        verdict.placement.move: verdict.placement
        for verdict in turn.verdicts.values()
        if verdict.placement and verdict.outcome is outcome
    }
    return sorted(placements.values(), key=preference)


def equal_best(turn: Turn) -> list[Placement]:
    """The room's best word and its equals, fewest tiles first."""
    ranked = ranked_moves(turn)
    return [each for each in ranked if each.score == ranked[0].score]


def preference(placement: Placement) -> tuple[int, int]:
    return -placement.score, len(placement.new_squares)
