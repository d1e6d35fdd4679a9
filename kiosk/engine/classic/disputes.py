"""The two ways in which an opponent can have the last word taken off the board.

A challenge says that the word is invalid. A veto shows a better move on the same spot.
"""

from collections.abc import Container

from kiosk.engine.apply import apply_all
from kiosk.engine.classic import commands, events, table
from kiosk.engine.classic.words import check_good, placed, verdict_on
from kiosk.engine.events import Event
from kiosk.engine.game import Game, Turn
from kiosk.engine.limits import check_points
from kiosk.engine.looking_up import look_up
from kiosk.engine.messages import RefusedError
from kiosk.engine.moves import Placement
from kiosk.engine.rules import Veto


def challenge(game: Game, command: commands.Challenge) -> Event:
    _turn, placement, _player = _last_word(game)
    upheld = verdict_on(placement, game).is_zero if command.upheld is None else command.upheld
    if upheld:
        return events.WordWithdrawn(by_veto=False)
    bonus = table.house_rules(game).challenge_bonus if command.bonus is None else command.bonus
    check_points(bonus)
    return events.ChallengeFailed(bonus)


def veto(game: Game, command: commands.VetoWord, word_list: Container[str]) -> list[Event]:
    rule = table.house_rules(game).veto
    if rule is Veto.OFF:
        raise RefusedError("This game is not played with that house rule.")
    turn, vetoed, player = _last_word(game)
    if command.better is None:
        return [events.WordWithdrawn(by_veto=True)]
    held = max(count for other, count in table.hands(game).held.items() if other != player)
    better = placed(command.better, turn.board, "", held, game.rules)
    if set(better.new_squares).isdisjoint(vetoed.new_squares):
        raise RefusedError("A veto must use a square of the word that it is against.")
    needed = max(vetoed.score + 1, 2 * vetoed.score if rule is Veto.TWICE else 0)
    if better.score < needed:
        raise RefusedError(
            "A veto needs {needed} points; this scores {points}.",
            needed=needed,
            points=better.score,
        )
    looked_up = look_up(game, better.words, word_list)
    check_good(better, apply_all(game, looked_up))
    return [*looked_up, events.WordWithdrawn(by_veto=True)]


def _last_word(game: Game) -> tuple[Turn, Placement, int]:
    match table.open_to_challenge(game):
        case turn, play if play.placement:
            return turn, play.placement, play.player
    raise RefusedError("There is no word to dispute now.")
