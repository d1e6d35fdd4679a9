"""Finds a turn's best slips and moves, from which the word to lay is chosen."""

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.moves import Move, Placement


def best_valid_score(turn: Turn) -> int:
    """The highest score of a valid slip. Slips that the jury judged on paper are included."""
    scores = (
        verdict.points
        for verdict in turn.verdicts.values()
        if verdict.outcome in (Outcome.VALID, Outcome.ON_PAPER)
    )
    return max(scores, default=0)


def highest_players(turn: Turn) -> list[int]:
    """Returns the players with the best score, in the order in which their slips were entered.

    Doubtful words are treated as valid.
    """
    highest = turn.highest_score
    if highest == 0:
        return []
    return [player for player, verdict in turn.verdicts.items() if verdict.potential == highest]


def slip_to_spell(game: Game, turn: Turn) -> int | None:
    """Returns the player with the best slip, whose word the jury must enter so that it can be laid.

    In a tie, it prefers a player whose slip was entered as points only. Returns None if no slip
    scores, or if the word to lay does not come from the players.
    """
    if game.rules.lays_top or game.scripted:
        return None
    highest = highest_players(turn)
    on_paper = [player for player in highest if turn.verdicts[player].slip.is_points_only]
    return next(iter(on_paper or highest), None)


def ranked_moves(turn: Turn, outcome: Outcome = Outcome.VALID) -> list[Placement]:
    """The distinct moves on a turn's slips: highest first, then fewest tiles."""
    placements: dict[Move, Placement] = {
        verdict.placement.move: verdict.placement
        for verdict in turn.verdicts.values()
        if verdict.placement and verdict.outcome is outcome
    }
    return sorted(placements.values(), key=preference)


def equal_best(turn: Turn) -> list[Placement]:
    """Returns the players' moves that share the best score, fewest tiles first."""
    ranked = ranked_moves(turn)
    return [each for each in ranked if each.score == ranked[0].score]


def preference(placement: Placement) -> tuple[int, int]:
    return -placement.score, len(placement.new_squares)
