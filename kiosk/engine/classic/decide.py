"""Turns a command of a classic game into events, or refuses it with the reason."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import takewhile
from typing import assert_never

from kiosk.engine import events as shared
from kiosk.engine.apply import apply_all
from kiosk.engine.classic import commands, events, table
from kiosk.engine.classic.disputes import challenge, veto
from kiosk.engine.classic.words import check_good, placed
from kiosk.engine.commands import EndGame
from kiosk.engine.drawing import check_in_stock
from kiosk.engine.events import Event
from kiosk.engine.game import Game, Phase
from kiosk.engine.limits import MOST_POINTS, check_name
from kiosk.engine.looking_up import look_up
from kiosk.engine.messages import RefusedError
from kiosk.engine.rules import BlankSwap

MOST_TURNS = 400


def opening(names: Sequence[str], first: int = 1) -> list[Event]:
    """Returns the events that follow GameStarted. Players are numbered in the order of `names`."""
    if not table.FEWEST_PLAYERS <= len(names) <= table.MOST_PLAYERS:
        raise RefusedError("A classic game has two to four players.")
    names = [" ".join(name.split()) for name in names]
    for name in names:
        check_name(name)
    entered = [shared.PlayerEntered(player, name) for player, name in enumerate(names, 1)]
    return [*entered, events.TurnOpened(1, first)]


def decide_classic(
    game: Game, command: commands.ClassicCommand | EndGame, word_list: Container[str]
) -> list[Event]:
    happened = _decide(game, command, word_list)
    after = apply_all(game, happened)
    player = table.next_player(after)
    if after.phase is not Phase.SETTLING or player is None:
        return happened
    turn = game.racks_drawn + 1
    clock = [shared.ClockStarted(turn)] if table.house_rules(game).has_clock else []
    return [*happened, events.TurnOpened(turn, player), *clock]


def _decide(
    game: Game, command: commands.ClassicCommand | EndGame, word_list: Container[str]
) -> list[Event]:
    match command:
        case commands.PlayWord():
            return _play_word(game, command, word_list)
        case commands.Exchange():
            return [_exchange(game, command)]
        case commands.Pass(rack):
            _check_rack(game, rack)
            return [events.TurnPassed(rack)]
        case commands.SwapBlank():
            return [_swap_blank(game, command)]
        case commands.Challenge():
            return [challenge(game, command)]
        case commands.VetoWord():
            return veto(game, command, word_list)
        case commands.Penalise(player, points):
            if player not in game.players or not 0 <= points <= MOST_POINTS:
                raise RefusedError("Give 0 to {most} points.", most=MOST_POINTS)
            return [events.PlayerPenalised(player, points)]
        case EndGame():
            _mover(game)
            return [events.PlayStopped()]
        case commands.SettleRacks(racks):
            return [_settle(game, {player: rack for player, rack in racks.items() if rack})]
        case commands.TakeBack():
            if not (game.classic.earlier or game.classic.is_stopped):
                raise RefusedError("Nothing to take back")
            return [events.TakenBack()]
        case _:
            assert_never(command)


def _mover(game: Game) -> int:
    """Returns the player whose turn it is. Raises RefusedError if play is over."""
    player = table.to_move(game)
    if player is None:
        raise RefusedError("Play is over.")
    return player


def _held(game: Game) -> int:
    return table.hands(game).held[_mover(game)]


def _check_rack(game: Game, rack: str) -> None:
    """Checks the rack given with a move.

    It may be empty, or list only some of the player's tiles.
    """
    held = _held(game)
    if len(game.turns) > MOST_TURNS:
        raise RefusedError("A game has at most {limit} turns.", limit=MOST_TURNS)
    if len(rack) > held:
        raise RefusedError("The player has only {held} tiles.", held=held)
    if rack:
        check_in_stock(rack, game.stock)


def _play_word(game: Game, command: commands.PlayWord, word_list: Container[str]) -> list[Event]:
    _check_rack(game, command.rack)
    placement = placed(command.move, game.board, command.rack, _held(game), game.rules)
    plays = (play for _turn, play in reversed(table.played(game)))
    this_turn = takewhile(lambda play: play.player == table.to_move(game), plays)
    if any(play.placement == placement for play in this_turn):
        raise RefusedError("After a veto the player must lay another word.")
    looked_up = look_up(game, placement.words, word_list)
    if not (table.house_rules(game).challenges or command.from_record):
        check_good(placement, apply_all(game, looked_up))
    return [*looked_up, events.WordPlayed(placement.move, command.rack)]


def _exchange(game: Game, command: commands.Exchange) -> Event:
    _check_rack(game, command.rack)
    _check_rack(game, command.tiles)
    most = min(_held(game), table.hands(game).bag)
    if not most:
        raise RefusedError("The bag is empty; the player can only pass.")
    if not 1 <= command.count <= most or len(command.tiles) not in (0, command.count):
        raise RefusedError("The player can exchange 1 to {most} tiles.", most=most)
    if command.rack and not Counter(command.tiles) <= Counter(command.rack):
        raise RefusedError("Those tiles are not on the rack.")
    return events.TilesExchanged(command.count, command.tiles, command.rack)


def _swap_blank(game: Game, command: commands.SwapBlank) -> Event:
    _check_rack(game, "")
    if table.house_rules(game).blank_swap is BlankSwap.OFF:
        raise RefusedError("This game is not played with that house rule.")
    letter = game.board.letters.get(command.square, "")
    if not letter.islower():
        raise RefusedError(
            "No blank lies on {square}.", square=game.rules.axis.name_of(command.square)
        )
    if not game.stock[letter.upper()]:
        raise RefusedError("Every {letter} is on the board already.", letter=letter.upper())
    return events.BlankSwapped(command.square)


def _settle(game: Game, racks: dict[int, str]) -> Event:
    if game.phase is not Phase.SETTLING:
        raise RefusedError("That cannot be done at this point of the game.")
    held = table.hands(game).held
    for player in sorted(held.keys() | racks.keys()) if racks else ():
        if len(racks.get(player, "")) != held.get(player, 0):
            raise RefusedError(
                "Player {player} has {held} tiles left, not {count}.",
                player=player,
                held=held.get(player, 0),
                count=len(racks.get(player, "")),
            )
    if missing := Counter("".join(racks.values())) - game.stock:
        raise RefusedError("There are not that many tiles {letter} left.", letter=min(missing))
    return events.RacksSettled(racks)
