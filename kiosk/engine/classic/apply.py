"""How each event changes a classic game."""

from dataclasses import replace
from typing import assert_never

from kiosk.engine.classic import events
from kiosk.engine.classic.plays import Kind, Play
from kiosk.engine.classic.table import played
from kiosk.engine.game import Game, Laid, Phase, Turn
from kiosk.engine.moves import place, tiles_needed


def apply_classic(game: Game, event: events.ClassicEvent) -> Game:
    """Applies an event to a classic game.

    Most events end the current turn. They do not start the next turn: `decide_classic` adds a
    TurnOpened event for that.
    """
    over = replace(game, turns=tuple(turn for turn, _ in played(game)), phase=Phase.SETTLING)
    state = game.classic
    match event:
        case events.TurnOpened(turn_id, player):
            turn = Turn(turn_id, over.next_number, over.board, "", play=Play(player))
            return replace(game, turns=(*over.turns, turn), phase=Phase.RACK, racks_drawn=turn_id)
        case (
            events.WordPlayed()
            | events.TilesExchanged()
            | events.TurnPassed()
            | events.BlankSwapped()
        ):
            return _with_turns(over, (*over.turns, _closed(game.turns[-1], event, game)))
        case events.WordWithdrawn(by_veto):
            turn, play = played(game)[-1]
            play = replace(play, kind=Kind.VETOED if by_veto else Kind.WITHDRAWN)
            return _with_turns(over, (*over.turns[:-1], replace(turn, laid=None, play=play)))
        case events.ChallengeFailed(bonus):
            turn, play = played(game)[-1]
            turn = replace(turn, play=replace(play, bonus=bonus))
            return _with_turns(over, (*over.turns[:-1], turn))
        case events.PlayerPenalised(player, points):
            penalties = {**state.penalties, player: state.penalties.get(player, 0) + points}
            return replace(game, classic=replace(state, penalties=penalties))
        case events.PlayStopped():
            return replace(over, classic=replace(state, is_stopped=True))
        case events.RacksSettled(racks):
            return replace(over, classic=replace(state, end_racks=racks), phase=Phase.RESULT)
        case events.TakenBack():
            return _taken_back(over)
        case _:
            assert_never(event)


def _closed(
    turn: Turn,
    event: events.WordPlayed | events.TilesExchanged | events.TurnPassed | events.BlankSwapped,
    game: Game,
) -> Turn:
    if turn.play is None or turn.play.kind is not Kind.OPEN:
        raise ValueError("no turn is open")
    player = turn.play.player
    match event:
        case events.WordPlayed(move, rack):
            tiles = rack or tiles_needed(move, turn.board, game.rules)
            placement = place(move, turn.board, tiles, game.rules)
            laid = Laid(placement, (), turn.board.with_letters(placement.new_letters()))
            return replace(turn, rack=rack, laid=laid, play=Play(player, Kind.WORD, placement))
        case events.TilesExchanged(count, tiles, rack):
            return replace(turn, rack=rack, play=Play(player, Kind.EXCHANGE, None, count, tiles))
        case events.TurnPassed(rack):
            return replace(turn, rack=rack, play=Play(player, Kind.PASS))
        case events.BlankSwapped(square):
            board = turn.board.with_letters({square: turn.board.letters[square].upper()})
            return replace(turn, board=board, play=Play(player, Kind.BLANK_SWAP, swapped=square))


def _with_turns(game: Game, turns: tuple[Turn, ...]) -> Game:
    state = replace(game.classic, earlier=(*game.classic.earlier, game.turns))
    return replace(game, turns=turns, classic=state)


def _taken_back(game: Game) -> Game:
    state = game.classic
    if state.end_racks is not None:
        return replace(game, classic=replace(state, end_racks=None))
    if state.is_stopped:
        return replace(game, classic=replace(state, is_stopped=False))
    return replace(
        game, turns=state.earlier[-1], classic=replace(state, earlier=state.earlier[:-1])
    )
