"""Questions about a turn's slips that the engine, the box and the desk all ask."""

from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome, Slip, Verdict
from kiosk.engine.standings import highest_players


def gives_its_word(slip: Slip, earlier: Verdict) -> bool:
    """A slip that was judged on paper may get its word later. That is no second slip.

    A zero is left out: the jury may have given it for something that the move does not show.
    """
    return earlier.outcome is Outcome.ON_PAPER and bool(slip.word)


def is_being_played(game: Game, turn: Turn) -> bool:
    """From its rack until the second signal, when its slips are collected."""
    return game.is_in_play(turn) and game.phase is not Phase.COLLECTING


def turn_being_judged(game: Game) -> Turn | None:
    """The turn collected last. While the room thinks, that is the turn before."""
    collected = [turn for turn in game.turns if not (turn.cancelled or is_being_played(game, turn))]
    if collected:
        return collected[-1]
    return game.turns[-1] if game.turns else None


def slip_to_spell(game: Game, turn: Turn) -> int | None:
    """The player whose word is to be laid. Among equals, one whose word is not known yet."""
    if game.rules.lays_top or game.scripted:
        return None
    highest = highest_players(turn)
    on_paper = [player for player in highest if turn.verdicts[player].slip.is_points_only]
    return next(iter(on_paper or highest), None)
