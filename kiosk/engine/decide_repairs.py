"""Deciding on repairs that change a rack or the board, and with it every later turn."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import assert_never

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.drawing import check_in_stock, check_rack
from kiosk.engine.events import Event
from kiosk.engine.game import IN_A_TURN, Game, Phase, Turn
from kiosk.engine.judging import Outcome, Slip, judge_words
from kiosk.engine.laying import impossible, lay_again
from kiosk.engine.looking_up import check_layable, look_up
from kiosk.engine.messages import IllegalMoveError, RefusedError


def decide_repair(
    game: Game, command: commands.BoardRepair, word_list: Container[str]
) -> list[Event]:
    turn = game.turn(command.turn)
    in_play = game.is_in_play(turn)
    if game.scripted and game.phase is not Phase.FINISHED and not _only_cancels(command, in_play):
        raise RefusedError("This game is played again, so its racks and words are fixed.")
    match command:
        case commands.CorrectRack():
            repair = _correct_rack(game, turn, command, in_play)
        case commands.CorrectWord(_, move):
            if in_play or not turn.signalled:
                raise RefusedError("Turn {number} has no word laid.", number=turn.number)
            check_in_stock(turn.rack, turn.stock(game.rules))
            placement, _ = check_layable(game, turn, move, word_list)
            repair = [events.WordCorrected(turn.id, placement.move, by=command.by)]
        case commands.CancelTurn():
            if turn.cancelled:
                raise RefusedError("Turn {number} was cancelled.", number=turn.number)
            repair = [events.TurnCancelled(turn.id, by=command.by)]
        case _:
            assert_never(command)
    after = apply_all(game, repair)
    looked_up = look_up(game, _words_formed(after), word_list)
    _check_later_words(apply_all(game, looked_up), after, turn)
    return [*looked_up, *repair, *_moving_on(after)]


def _only_cancels(command: commands.BoardRepair, in_play: bool) -> bool:
    return in_play and isinstance(command, commands.CancelTurn)


def _correct_rack(
    game: Game, turn: Turn, command: commands.CorrectRack, in_play: bool
) -> list[Event]:
    if command.restart and not in_play:
        raise RefusedError("Turn {number} is over.", number=turn.number)
    rules = game.rules
    check_rack(command.rack, turn.stock(rules), turn.number, rules)
    if turn.laid:
        try:
            lay_again(turn.laid.placement.move, replace(turn, rack=command.rack), rules)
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
    """A later word laid may now form cross words, and nobody has accepted those by laying."""
    for turn in after.turns[corrected.number :]:
        if turn.laid:
            placement = turn.laid.placement
            verdict = judge_words(Slip(*placement.move), placement, before.word_status)
            if verdict.outcome is not Outcome.VALID:
                raise impossible(turn, verdict.reason)


def _moving_on(game: Game) -> list[Event]:
    """A cancelled turn leaves nothing to look at, and a longer word may empty the bag."""
    was_showing = game.phase in (*IN_A_TURN, Phase.LAID) and game.turns[-1].cancelled
    ran_out = game.phase in (Phase.READY, Phase.BREAK) and game.phase_after_turn is Phase.RESULT
    return [events.MovedOn(game.phase_after_turn)] if was_showing or ran_out else []
