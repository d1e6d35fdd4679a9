"""Makes the kiosk's choices for NEXT: a random rack, the players' best word, or the top."""

from random import Random

from kiosk.engine import commands
from kiosk.engine.analysis.openness import suggest
from kiosk.engine.drawing import draw_rack
from kiosk.engine.duplicate.best_slips import (
    best_valid_score,
    equal_best,
    highest_players,
    preference,
    ranked_moves,
)
from kiosk.engine.game import Game
from kiosk.hall.moves import MoveFinder
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


def random_rack(game: Game, random: Random) -> commands.DrawRack:
    number = game.next_number
    rack = draw_rack(game.stock, game.leftovers, number, game.rules, random)
    return commands.DrawRack(number, rack)


def suggested(game: Game, moves: MoveFinder) -> commands.LayWord:
    turn = game.turns[-1]
    equals = equal_best(turn)
    return commands.LayWord(turn.id, suggest(equals, moves.openness(game, equals)).move)


def top(game: Game, moves: MoveFinder) -> commands.LayWord:
    turn = game.turns[-1]
    best = min([*moves.best(game, turn), *ranked_moves(turn)], key=preference, default=None)
    if best is None:
        raise KioskError(_("No word can be laid with this rack; cancel the turn."))
    if best.score < best_valid_score(turn):
        # A player's slip scores more than the computer's best move. The engine would refuse too,
        # but its message names the slip's points, which the wall must not show.
        advice = _(
            "The slip of player {player} beats the top. Scan it, and give its move.",
            player=highest_players(turn)[0],
        )
        raise KioskError(advice)
    return commands.LayWord(turn.id, best.move)
