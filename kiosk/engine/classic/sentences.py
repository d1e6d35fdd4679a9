"""Describes a classic turn in a sentence, for the wall, the score sheet and the report."""

from kiosk.engine.board import Axis
from kiosk.engine.classic.plays import Kind, Play
from kiosk.engine.game import Game
from kiosk.engine.messages import Message, message
from kiosk.engine.notation import format_move


def name_of(game: Game, player: int) -> Message:
    if name := game.names.get(player):
        return Message("{name}", {"name": name})
    return message("Player {number}", number=player)


def describe_play(play: Play, axis: Axis) -> Message:
    """Describes what a player did. The text is public, so it never names a tile on their rack."""
    move = format_move(play.placement.move, axis) if play.placement else ""
    match play.kind:
        case Kind.WORD if play.bonus is not None:
            return message("{move}, challenged and good", move=move)
        case Kind.WITHDRAWN:
            return message("{move}, challenged and taken back", move=move)
        case Kind.VETOED:
            return message("{move}, vetoed and taken back", move=move)
        case Kind.EXCHANGE:
            return message("exchanges {count}", count=play.exchanged)
        case Kind.PASS:
            return message("passes")
        case Kind.BLANK_SWAP if play.swapped:
            return message("swaps the blank on {square}", square=axis.name_of(play.swapped))
    return Message("{move}", {"move": move})
