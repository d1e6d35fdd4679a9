"""Totals, percentages and places, and the slips and rulings that may still change them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from kiosk.engine.classic.table import adjustments
from kiosk.engine.game import Game, Turn


@dataclass(frozen=True)
class Standing:
    player: int
    # The points per turn. None for a turn that is unknown because only a total was entered.
    points: tuple[int | None, ...]
    total: int
    percent: float
    rank: int


def standings(game: Game) -> tuple[Standing, ...]:
    """Returns the standings, best first. Only turns with a word laid count; ties share a place."""
    return _standings(game, [turn.points for turn in game.turns])


def public_standings(game: Game) -> tuple[Standing, ...]:
    """Returns the standings that the players may see.

    During play, a slip counts for at most the score of the word laid. A higher score would tell the
    players that a better move exists.
    """
    if game.is_over:
        return standings(game)
    capped = [
        {player: min(points, turn.score) for player, points in turn.points.items()}
        for turn in game.turns
    ]
    return _standings(game, capped)


def _standings(game: Game, by_turn: Sequence[Mapping[int, int]]) -> tuple[Standing, ...]:
    known = {player: tuple([each.get(player, 0) for each in by_turn]) for player in game.players}
    maximum = game.maximum
    extra = adjustments(game)
    points: dict[int, tuple[int | None, ...]] = dict(known)
    for player in game.rest_of_total:
        extra[player] += game.points_in_unknown_turns(player)
        pairs = zip(game.turns, known[player], strict=True)
        points[player] = tuple(
            None if game.is_unknown(player, turn) else each for turn, each in pairs
        )
    totals = {player: sum(known[player]) + extra[player] for player in known}
    best_first = sorted(totals, key=lambda player: -totals[player])
    ranks = places([totals[player] for player in best_first])
    return tuple(
        Standing(player, points[player], totals[player], percentage(totals[player], maximum), rank)
        for player, rank in zip(best_first, ranks, strict=True)
    )


def places(results: Sequence[Hashable]) -> list[int]:
    """Returns the place of each result, given best first. Ties share a place: 1, 2, 2, 4."""
    first_at: dict[Hashable, int] = {}
    return [first_at.setdefault(result, place) for place, result in enumerate(results, 1)]


def percentage(total: int, maximum: int) -> float:
    """Returns `total` as a percentage of `maximum`, to two decimals, with halves rounded up.

    It calculates in integers, because floats would round some halves down.
    """
    return (20_000 * total + maximum) // (2 * maximum) / 100 if maximum else 0.0


def missing_slips(game: Game, turn: Turn) -> list[int]:
    if turn.is_annulled:
        return []
    return sorted(game.expected(turn).difference(turn.verdicts, game.rest_of_total))


def turns_owed(game: Game, turns: Sequence[Turn]) -> dict[int, list[int]]:
    """Maps each player who lacks a slip in these turns to the numbers of those turns."""
    owed: dict[int, list[int]] = {}
    for turn in turns:
        for player in missing_slips(game, turn):
            owed.setdefault(player, []).append(turn.number)
    return dict(sorted(owed.items()))


def first_turn_played(game: Game, player: int) -> int:
    """The number of the first turn that has a slip of this player, or 0 if none has."""
    return next((turn.number for turn in game.turns if player in turn.verdicts), 0)


def late_comers(game: Game) -> list[int]:
    """The players who may have arrived late: their slips for the first turns are missing."""
    owed = turns_owed(game, game.laid_turns)
    return [player for player, turns in owed.items() if turns[0] < first_turn_played(game, player)]


def doubtful_words(game: Game) -> list[str]:
    """The words that wait for a ruling."""
    return sorted(set().union(*(turn.doubtful_words for turn in game.turns)))


def is_provisional(game: Game) -> bool:
    """Whether a slip that is missing or doubtful may still change the standings."""
    # With only one turn played, some players may still be unknown, since a player joins the game
    # with their first slip.
    if len(game.laid_turns) == 1 and not game.is_over and not game.rules.classic:
        return True
    return any(turn.doubtful_words or missing_slips(game, turn) for turn in game.laid_turns)


def all_slips_in(game: Game, turn: Turn) -> bool:
    """Whether every player has handed in a slip, so that the word can be laid."""
    # A player joins the game with their first slip. If someone joined in this turn, others may
    # still join, so the kiosk cannot tell whether all slips are in.
    if not turn.newcomers.isdisjoint(turn.verdicts):
        return False
    # One slip is never enough. The jury may be entering only the best slip, and the game then knows
    # only one of the players.
    if len(turn.verdicts) < 2:
        return False
    return not missing_slips(game, turn)
