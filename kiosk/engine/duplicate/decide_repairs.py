"""Turns a repair of a rack, or of a word laid, into events. It affects all later turns too."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import assert_never

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.drawing import check_in_stock, check_rack
from kiosk.engine.duplicate.decide_jury import check_points_are_known
from kiosk.engine.events import Event
from kiosk.engine.game import IN_A_TURN, Game, Phase, Turn
from kiosk.engine.judging import Outcome, Slip, judge_words
from kiosk.engine.laying import impossible, lay_again
from kiosk.engine.looking_up import check_layable, look_up
from kiosk.engine.messages import IllegalMoveError, RefusedError
from kiosk.engine.moves import Move


def decide_repair(
    game: Game, command: commands.BoardRepair, word_list: Container[str]
) -> list[Event]:
    turn = game.turn(command.turn)
    cancels_turn_in_play = isinstance(command, commands.CancelTurn) and game.is_in_play(turn)
    if game.scripted and game.phase is not Phase.FINISHED and not cancels_turn_in_play:
        raise RefusedError("This game's racks and words were fixed beforehand.")
    match command:
        case commands.CorrectRack():
            repair = _correct_rack(game, turn, command, word_list)
        case commands.CorrectWord(_, move, accepts_unlisted):
            move = _corrected_word(game, turn, move, word_list, accepts_unlisted)
            repair = [events.WordCorrected(turn.id, move, by=command.by)]
        case commands.CancelTurn():
            if turn.cancelled:
                raise RefusedError("Turn {number} was cancelled.", number=turn.number)
            if not turn.void:
                check_points_are_known(game, turn)
            repair = [events.TurnCancelled(turn.id, by=command.by)]
        case _:
            assert_never(command)
    after = apply_all(game, repair)
    looked_up = look_up(game, _words_formed(after), word_list)
    _check_later_words(apply_all(game, looked_up), after, turn)
    return [*looked_up, *repair, *_moving_on(after)]


def _corrected_word(
    game: Game, turn: Turn, move: Move, word_list: Container[str], accepts_unlisted: bool
) -> Move:
    """Checks that `move` can replace this turn's word. Returns it with blanks in lower case."""
    if game.is_in_play(game.turn(turn.id)) or not turn.signalled:
        raise RefusedError("Turn {number} has no word laid.", number=turn.number)
    check_in_stock(turn.rack, turn.stock(game.rules))
    placement, _ = check_layable(game, turn, move, word_list, accepts_unlisted)
    return placement.move


def _correct_rack(
    game: Game, turn: Turn, command: commands.CorrectRack, word_list: Container[str]
) -> list[Event]:
    if command.restart and not game.is_in_play(turn):
        raise RefusedError("Turn {number} is over.", number=turn.number)
    rules = game.rules
    check_rack(command.rack, turn.stock(rules), turn.number, rules)
    turn = replace(turn, rack=command.rack)
    if command.move:
        move = _corrected_word(game, turn, command.move, word_list, command.accepts_unlisted)
        return [events.RackCorrected(turn.id, command.rack, move, by=command.by)]
    if turn.laid:
        try:
            lay_again(turn.laid.placement.move, turn, rules)
        except IllegalMoveError as error:
            raise RefusedError(
                "The word laid cannot come from that rack. {cause}", cause=error.message
            ) from error
    corrected = events.RackCorrected(turn.id, command.rack, by=command.by)
    if command.restart and game.phase is not Phase.RACK:
        return [corrected, events.ClockReset(turn.id)]
    return [corrected]


def _words_formed(game: Game) -> Iterator[str]:
    for turn in game.turns:
        for each in (turn.laid, *turn.verdicts.values()):
            if each and each.placement:
                yield from each.placement.words


def _check_later_words(before: Game, after: Game, corrected: Turn) -> None:
    """Raises RefusedError if the correction makes a later turn's move form an invalid word."""
    for turn in after.turns[corrected.number :]:
        if turn.laid:
            placement = turn.laid.placement
            verdict = judge_words(Slip(*placement.move), placement, before.word_status)
            if verdict.outcome is not Outcome.VALID:
                raise impossible(turn, verdict.reason)


def _moving_on(game: Game) -> list[Event]:
    """Returns an event that starts the next phase, if a repair ended the current phase."""
    # If the current turn was cancelled, go on to the phase that follows it.
    if game.phase in (*IN_A_TURN, Phase.LAID) and game.turns[-1].cancelled:
        return [events.MovedOn(game.phase_after_turn)]
    # End the game if, after the correction, too few tiles are left for another turn.
    if game.phase in (Phase.READY, Phase.BREAK) and game.phase_after_turn is Phase.RESULT:
        return [events.MovedOn(Phase.RESULT)]
    return []
