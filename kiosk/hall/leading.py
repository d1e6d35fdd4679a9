"""From what the leader asks for to a command for the game."""

from random import Random

from kiosk.engine import commands
from kiosk.engine.analysis.openness import suggest
from kiosk.engine.classic.commands import PlayWord
from kiosk.engine.drawing import draw_rack
from kiosk.engine.game import Game, Phase
from kiosk.engine.notation import parse_move, parse_rack
from kiosk.engine.standings import equal_best, preference, ranked_moves
from kiosk.hall import requests
from kiosk.hall.moves import MoveFinder
from kiosk.slips.code import looks_like_a_code
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

KEYBOARD = "keyboard"


def typed(text: str, accepts_unlisted: bool, game: Game | None) -> requests.Command:
    if looks_like_a_code(text):
        return requests.Scanned(text, KEYBOARD)
    if game is None:
        raise KioskError(_("No game is being played."))
    if game.rules.classic:
        return PlayWord(parse_move(text, game.rules.axis))
    if game.phase is Phase.READY:
        return commands.DrawRack(game.next_number, parse_rack(text, game.rules))
    if game.phase is Phase.COLLECTING:
        move = parse_move(text, game.rules.axis)
        return commands.LayWord(game.turns[-1].id, move, accepts_unlisted)
    raise KioskError(_("There is no rack or word to type now."))


def random_rack(game: Game, random: Random) -> commands.DrawRack:
    number = game.next_number
    return commands.DrawRack(
        number, draw_rack(game.stock, game.leftovers, number, game.rules, random)
    )


def suggested(game: Game, moves: MoveFinder) -> commands.LayWord:
    turn = game.turns[-1]
    equals = equal_best(turn)
    return commands.LayWord(turn.id, suggest(equals, moves.openness(game, equals)).move)


def top(game: Game, moves: MoveFinder) -> commands.LayWord:
    turn = game.turns[-1]
    # A word that the jury accepted can beat everything in the list.
    best = min([*moves.best(game, turn), *ranked_moves(turn)], key=preference, default=None)
    if best is None:
        raise KioskError(_("No word can be laid with this rack; cancel the turn."))
    return commands.LayWord(turn.id, best.move)
