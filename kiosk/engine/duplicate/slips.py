"""Queries about a turn's slips, shared by the engine, the box and the desk."""

from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome, Slip, Verdict


def gives_its_word(slip: Slip, earlier: Verdict) -> bool:
    """Whether `slip` fills in the word of `earlier`, for which only the points were entered.

    Such a slip is allowed, although the player already has a slip in this turn.

    Returns False if the jury gave `earlier` zero points. The jury may have seen a fault that the
    kiosk cannot see, and filling in the word must not undo that zero.
    """
    return earlier.outcome is Outcome.ON_PAPER and bool(slip.word)


def is_being_played(game: Game, turn: Turn) -> bool:
    """Whether the turn's rack is drawn and its second signal has not sounded yet."""
    return game.is_in_play(turn) and game.phase is not Phase.COLLECTING


def turn_being_judged(game: Game) -> Turn | None:
    """Returns the turn whose slips the jury is judging: the last one whose time has run out.

    While the players are thinking, that is the previous turn.
    """
    collected = [turn for turn in game.turns if not (turn.cancelled or is_being_played(game, turn))]
    if collected:
        return collected[-1]
    return game.turns[-1] if game.turns else None
