"""Turns the leader's commands, which take a game from phase to phase, into events."""

from collections.abc import Container
from typing import assert_never

from kiosk.engine import commands, events
from kiosk.engine.drawing import check_in_stock, check_rack
from kiosk.engine.duplicate.best_slips import best_valid_score, ranked_moves
from kiosk.engine.duplicate.decide_repairs import decide_repair
from kiosk.engine.duplicate.tallies import opened_with_full_rack, tallies
from kiosk.engine.events import Event
from kiosk.engine.game import IN_A_TURN, ON_THE_CLOCK, Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.looking_up import check_layable
from kiosk.engine.messages import RefusedError
from kiosk.engine.standings import doubtful_words, standings


def result(game: Game) -> events.GameFinished:
    return events.GameFinished(
        game.maximum, standings(game), tallies(game), opened_with_full_rack(game)
    )


def decide_for_leader(
    game: Game, command: commands.LeaderCommand, word_list: Container[str]
) -> list[Event]:
    if isinstance(command, commands.TurnCommand):
        turn = game.turn(command.turn)
        if turn is not game.turns[-1]:
            raise RefusedError("Turn {number} is over.", number=turn.number)
        return _decide_for_turn(game, turn, command, word_list)
    match command:
        case commands.DrawRack():
            return _draw(game, command)
        case commands.MoveOn():
            _expect(game, Phase.LAID, Phase.BREAK)
            following = Phase.READY if game.phase is Phase.BREAK else game.phase_after_turn
            return [events.MovedOn(following)]
        case commands.EndGame():
            _expect(game, Phase.READY, *IN_A_TURN, Phase.LAID, Phase.BREAK)
            unplayed = filter(game.is_in_play, game.turns)
            cancelled = [events.TurnCancelled(turn.id, by=command.by) for turn in unplayed]
            return [*cancelled, events.MovedOn(Phase.RESULT, by=command.by)]
        case commands.FinishGame():
            _expect(game, Phase.RESULT)
            if doubtful_words(game):
                raise RefusedError("The jury has yet to rule on a word.")
            return [result(game)]
        case _:
            assert_never(command)


def _decide_for_turn(
    game: Game, turn: Turn, command: commands.TurnCommand, word_list: Container[str]
) -> list[Event]:
    match command:
        case commands.WithdrawRack():
            _expect(game, Phase.RACK)
            if turn.verdicts:
                raise RefusedError(
                    "Slips are in for this rack; cancel the turn in the menu or the console."
                )
            if turn.signalled:
                return decide_repair(game, commands.CancelTurn(turn.id, by=command.by), word_list)
            return [events.RackWithdrawn(turn.id)]
        case commands.StartClock():
            _expect(game, Phase.RACK)
            return [events.ClockStarted(turn.id)]
        case commands.GiveFirstSignal():
            _expect(game, Phase.THINKING)
            return [events.FirstSignalGiven(turn.id)]
        case commands.EndTime():
            _expect(game, *ON_THE_CLOCK)
            return [events.TimeEnded(turn.id)]
        case commands.ResetClock():
            _expect(game, *ON_THE_CLOCK, Phase.COLLECTING)
            return [events.ClockReset(turn.id)]
        case commands.ConfirmHighest():
            _expect(game, Phase.COLLECTING)
            return [events.HighestConfirmed(turn.id)]
        case commands.LayWord():
            _expect(game, Phase.COLLECTING)
            return _lay(game, turn, command, word_list)
        case commands.ReopenTurn():
            _expect(game, Phase.LAID, Phase.READY, Phase.BREAK, Phase.RESULT)
            check_in_stock(turn.rack, turn.stock(game.rules))
            return [events.TurnReopened(turn.id, by=command.by)]
        case _:
            assert_never(command)


def _expect(game: Game, *phases: Phase) -> None:
    if game.phase not in phases:
        raise RefusedError("That cannot be done at this point of the game.")


def _draw(game: Game, command: commands.DrawRack) -> list[Event]:
    if game.phase is Phase.RESULT:
        raise RefusedError("The game ended after turn {number}.", number=len(game.turns))
    _expect(game, Phase.READY)
    if command.number != game.next_number:
        raise RefusedError(
            "The next turn is {expected}, not {number}.",
            expected=game.next_number,
            number=command.number,
        )
    if game.scripted:
        if command.rack != game.scripted.rack:
            raise RefusedError("This game's racks and words were fixed beforehand.")
    elif command.from_record and game.rules.keeps_leftovers:
        check_in_stock(command.rack, game.stock)
    else:
        check_rack(command.rack, game.stock, command.number, game.rules)
    return [events.RackDrawn(game.racks_drawn + 1, command.rack)]


def _lay(
    game: Game, turn: Turn, command: commands.LayWord, word_list: Container[str]
) -> list[Event]:
    placement, looked_up = check_layable(
        game, turn, command.move, word_list, command.accepts_unlisted
    )
    laid = [*looked_up, events.WordLaid(turn.id, placement.move)]
    if game.scripted:
        if placement.move != game.scripted.move:
            raise RefusedError("This game's racks and words were fixed beforehand.")
        return laid
    if best_valid_score(turn) > placement.score:
        raise RefusedError("A valid slip scores more than {points}.", points=placement.score)
    if any(other.score > placement.score for other in ranked_moves(turn, Outcome.DOUBTFUL)):
        raise RefusedError("A doubtful word would score more; the jury must rule on it first.")
    return laid
