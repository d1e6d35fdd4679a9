"""Which events a command leads to, or why it is refused."""

from collections.abc import Container, Iterable
from typing import assert_never

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.drawing import check_in_stock, check_rack
from kiosk.engine.events import Event
from kiosk.engine.game import (
    HIGHEST_PLAYER_NUMBER,
    IN_A_TURN,
    ON_THE_CLOCK,
    Game,
    Phase,
    Turn,
)
from kiosk.engine.judging import Outcome, Slip, judge, judge_words, place_slip
from kiosk.engine.messages import RefusedError, SecondSlipError, quoted
from kiosk.engine.moves import Move
from kiosk.engine.standings import doubtful_words, ranked_moves, standings

LONGEST_NAME = 60


def decide(game: Game, command: commands.Command, word_list: Container[str]) -> list[Event]:
    """The events to record and apply. Raises RefusedError with the reason."""
    if game.phase is Phase.FINISHED:
        raise RefusedError("This game is finished.")
    if isinstance(command, commands.JuryCommand):
        return _decide_for_jury(game, command, word_list)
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
            unplayed = [events.TurnCancelled(game.turns[-1].id)] if game.phase in IN_A_TURN else []
            return [*unplayed, events.MovedOn(Phase.RESULT)]
        case commands.FinishGame():
            _expect(game, Phase.RESULT)
            if doubtful_words(game):
                raise RefusedError("The jury has yet to rule on a word.")
            return [events.GameFinished(game.maximum, standings(game))]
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
            return _cancel(game, turn) if turn.signalled else [events.RackWithdrawn(turn.id)]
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
        case commands.CancelTurn():
            _expect(game, *IN_A_TURN)
            return _cancel(game, turn)
        case commands.ReopenTurn():
            _expect(game, Phase.LAID, Phase.READY, Phase.BREAK, Phase.RESULT)
            return [events.TurnReopened(turn.id)]
        case _:
            assert_never(command)


def _decide_for_jury(
    game: Game, command: commands.JuryCommand, word_list: Container[str]
) -> list[Event]:
    match command:
        case commands.EnterSlip():
            return _enter_slip(game, command, word_list)
        case commands.RemoveSlip(turn_id, player):
            if player not in game.turn(turn_id).verdicts:
                raise RefusedError("Player {player} has no slip in that turn.", player=player)
            return [events.SlipRemoved(turn_id, player)]
        case commands.RuleOnWord(word, accepted):
            if not (word.isalpha() and word.isupper()):
                raise RefusedError("{text} is no word; use letters only.", text=quoted(word))
            if not accepted and word in game.words_laid:
                raise RefusedError("{word} is on the board; take it back first.", word=word)
            return [events.WordRuled(word, accepted)]
        case commands.EnterPlayer(player, name):
            _check_player(player)
            name = " ".join(name.split())
            if len(name) > LONGEST_NAME or not name.isprintable():
                raise RefusedError(
                    "A name has at most {limit} ordinary characters.", limit=LONGEST_NAME
                )
            return [events.PlayerEntered(player, name)]
        case commands.RemovePlayer(player):
            if any(player in turn.verdicts for turn in game.turns):
                raise RefusedError("Player {player} has slips; remove those first.", player=player)
            return [events.PlayerRemoved(player)]
        case _:
            assert_never(command)


def _expect(game: Game, *phases: Phase) -> None:
    if game.phase not in phases:
        raise RefusedError("That cannot be done at this point of the game.")


def _check_player(player: int) -> None:
    if not 1 <= player <= HIGHEST_PLAYER_NUMBER:
        raise RefusedError("A player's number is 1 to {highest}.", highest=HIGHEST_PLAYER_NUMBER)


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
    if command.from_record and game.rules.keeps_leftovers:
        check_in_stock(command.rack, game.stock)
    else:
        check_rack(command.rack, game.stock, command.number, game.rules)
    return [events.RackDrawn(game.racks_drawn + 1, command.rack)]


def _cancel(game: Game, turn: Turn) -> list[Event]:
    return [events.TurnCancelled(turn.id), events.MovedOn(game.phase_after_turn)]


def _enter_slip(game: Game, command: commands.EnterSlip, word_list: Container[str]) -> list[Event]:
    turn = game.turn(command.turn)
    _check_player(command.player)
    if turn.cancelled:
        raise RefusedError("Turn {number} was cancelled.", number=turn.number)
    if game.phase is Phase.RACK and turn is game.turns[-1] and not turn.signalled:
        raise RefusedError("The clock of turn {number} has not started.", number=turn.number)
    if command.player in turn.verdicts and not command.replace:
        raise SecondSlipError(
            "Player {player} has a slip for turn {number} already: {slip}.",
            slip=turn.verdicts[command.player].slip,
            player=command.player,
            number=turn.number,
        )
    placement = judge(command.slip, turn.board, turn.rack, game.rules, game.word_status).placement
    looked_up = _look_up(game, placement.words if placement else (), word_list)
    return [*looked_up, events.SlipEntered(turn.id, command.player, command.slip)]


def _lay(game: Game, turn: Turn, move: Move, word_list: Container[str]) -> list[Event]:
    # No refusal here names a word from a slip: the leader may be typing on the wall.
    slip = Slip(*move)
    placement = place_slip(slip, turn.board, turn.rack, game.rules)
    looked_up = _look_up(game, placement.words, word_list)
    verdict = judge_words(slip, placement, apply_all(game, looked_up).word_status)
    if verdict.outcome is Outcome.ZERO:
        raise RefusedError("The word cannot be laid. {reason}", reason=verdict.reason)
    if any(other.score > placement.score for other in ranked_moves(turn)):
        raise RefusedError("A valid slip scores more than {points}.", points=placement.score)
    if any(other.score > placement.score for other in ranked_moves(turn, Outcome.DOUBTFUL)):
        raise RefusedError("A doubtful word would score more; the jury must rule on it first.")
    return [*looked_up, events.WordLaid(turn.id, placement.move)]


def _look_up(game: Game, words: Iterable[str], word_list: Container[str]) -> list[Event]:
    listed = {word: word in word_list for word in words if word not in game.listed}
    return [events.WordsLookedUp(listed)] if listed else []
