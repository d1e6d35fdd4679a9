"""Totals, percentages and places, and what the slips of a turn add up to."""

from dataclasses import dataclass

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
    points = {
        player: tuple(_points(turn, player) for turn in game.turns) for player in game.players
    }
    maximum = game.maximum
    ranks: dict[int, int] = {}
    table = []
    for position, player in enumerate(sorted(points, key=lambda each: -sum(points[each])), 1):
        total = sum(points[player])
        rank = ranks.setdefault(total, position)
        table.append(Standing(player, points[player], total, percentage(total, maximum), rank))
    return tuple(table)


def _points(turn: Turn, player: int) -> int:
    verdict = turn.verdicts.get(player)
    return verdict.points if verdict and turn.laid else 0


def percentage(total: int, maximum: int) -> float:
    """To two decimals, half up: in whole numbers, since floats round some halves down."""
    return (20_000 * total + maximum) // (2 * maximum) / 100 if maximum else 0.0


def missing_slips(game: Game, turn: Turn) -> list[int]:
    return [player for player in game.players if player not in turn.verdicts]


def doubtful_words(game: Game) -> list[str]:
    """The words that wait for a ruling."""
    return sorted(
        {
            word
            for turn in game.turns
            if not turn.cancelled
            for verdict in turn.verdicts.values()
            if verdict.outcome is Outcome.DOUBTFUL
            for word in verdict.words_at_fault
        }
    )


def is_provisional(game: Game) -> bool:
    """Whether a slip that is missing or doubtful may still change the standings."""
    still_enrolling = len(game.laid_turns) == 1 and game.phase is not Phase.RESULT
    return still_enrolling or any(
        len(turn.verdicts) < len(game.players)
        or any(verdict.outcome is Outcome.DOUBTFUL for verdict in turn.verdicts.values())
        for turn in game.laid_turns
    )


def all_slips_in(game: Game, turn: Turn) -> bool:
    """Whether the players known before this turn, and only they, have handed in a slip.

    One player is no room: that is just the slip which was verified first in the turn before.
    """
    known = set(game.names).union(*(other.verdicts for other in game.turns if other is not turn))
    return len(known) > 1 and known == turn.verdicts.keys()


def ranked_moves(turn: Turn, outcome: Outcome = Outcome.VALID) -> list[Placement]:
    """The distinct moves on a turn's slips: highest first, then fewest tiles."""
    placements: dict[Move, Placement] = {
        verdict.placement.move: verdict.placement
        for verdict in turn.verdicts.values()
        if verdict.placement and verdict.outcome is outcome
    }
    return sorted(placements.values(), key=preference)


def preference(placement: Placement) -> tuple[int, int]:
    return -placement.score, len(placement.new_squares)
