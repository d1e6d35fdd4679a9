"""Which events a command leads to, or why it is refused."""

from collections.abc import Container
from typing import assert_never

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.classic.commands import ClassicCommand
from kiosk.engine.classic.decide import decide_classic
from kiosk.engine.corrections import Signature, Signed
from kiosk.engine.decide_jury import check_name, decide_for_jury
from kiosk.engine.decide_repairs import decide_repair
from kiosk.engine.drawing import check_in_stock, check_rack
from kiosk.engine.events import Event
from kiosk.engine.game import (
    IN_A_TURN,
    ON_THE_CLOCK,
    Game,
    Phase,
    Turn,
)
from kiosk.engine.judging import Outcome
from kiosk.engine.looking_up import check_layable
from kiosk.engine.messages import RefusedError
from kiosk.engine.moves import Move
from kiosk.engine.standings import doubtful_words, ranked_moves, standings
from kiosk.engine.tallies import opened_with_full_rack, tallies

LONGEST_REASON = 200

_IN_A_CLASSIC_GAME = (
    ClassicCommand
    | commands.StartClock
    | commands.GiveFirstSignal
    | commands.EndTime
    | commands.RuleOnWord
    | commands.EndGame
    | commands.FinishGame
)


def decide(game: Game, command: commands.Command, word_list: Container[str]) -> list[Event]:
    """The events to record and apply. Raises RefusedError with the reason."""
    by = command.by if isinstance(command, Signed) else None
    if by:
        _check_signature(by)
    if game.phase is Phase.FINISHED and (by is None or isinstance(command, commands.LeaderCommand)):
        raise RefusedError("This game is finished; only the after-check can change it.")
    _check_kind_of_game(game, command)
    if isinstance(command, ClassicCommand) or (
        game.rules.classic and isinstance(command, commands.EndGame)
    ):
        happened = decide_classic(game, command, word_list)
    elif isinstance(command, commands.JuryCommand):
        happened = decide_for_jury(game, command, word_list)
    elif isinstance(command, commands.BoardRepair):
        happened = decide_repair(game, command, word_list)
    else:
        happened = _decide_for_leader(game, command, word_list)
    if game.phase is Phase.FINISHED:
        happened.append(_result(apply_all(game, happened)))
    return happened


def _check_kind_of_game(game: Game, command: commands.Command) -> None:
    if game.rules.classic:
        renames = isinstance(command, commands.EnterPlayer) and command.player in game.players
        fits = renames or isinstance(command, _IN_A_CLASSIC_GAME)
    else:
        fits = not isinstance(command, ClassicCommand)
    if not fits:
        raise RefusedError("That does not belong in this kind of game.")


def _check_signature(by: Signature) -> None:
    if not (by.author.strip() and by.reason.strip()):
        raise RefusedError("Give your name and a reason.")
    check_name(by.author)
    if len(by.reason) > LONGEST_REASON or not by.reason.isprintable():
        raise RefusedError(
            "A reason has at most {limit} ordinary characters.", limit=LONGEST_REASON
        )


def _result(game: Game) -> events.GameFinished:
    return events.GameFinished(
        game.maximum, standings(game), tallies(game), opened_with_full_rack(game)
    )


def _decide_for_leader(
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
            return [_result(game)]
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
                    "Slips are in for this rack; use Cancel the turn in the console."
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
            return _lay(game, turn, command.move, word_list)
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
            raise RefusedError("This game is played again, so its racks and words are fixed.")
    elif command.from_record and game.rules.keeps_leftovers:
        check_in_stock(command.rack, game.stock)
    else:
        check_rack(command.rack, game.stock, command.number, game.rules)
    return [events.RackDrawn(game.racks_drawn + 1, command.rack)]


def _lay(game: Game, turn: Turn, move: Move, word_list: Container[str]) -> list[Event]:
    # No refusal here names a word from a slip: the leader may be typing on the wall.
    placement, looked_up = check_layable(game, turn, move, word_list)
    laid = [*looked_up, events.WordLaid(turn.id, placement.move)]
    if game.scripted:
        if placement.move != game.scripted.move:
            raise RefusedError("This game is played again, so its racks and words are fixed.")
        return laid
    if any(other.score > placement.score for other in ranked_moves(turn)):
        raise RefusedError("A valid slip scores more than {points}.", points=placement.score)
    if any(other.score > placement.score for other in ranked_moves(turn, Outcome.DOUBTFUL)):
        raise RefusedError("A doubtful word would score more; the jury must rule on it first.")
    return laid
