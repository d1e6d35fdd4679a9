"""Turns the jury's commands into events. These may concern any turn, in any phase."""

from collections.abc import Container
from typing import assert_never

from kiosk.engine import commands, events
from kiosk.engine.duplicate.slips import gives_its_word
from kiosk.engine.duplicate.unknown_turns import known_points
from kiosk.engine.events import Event
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER, Game, Turn
from kiosk.engine.judging import judge
from kiosk.engine.limits import check_name, check_points
from kiosk.engine.looking_up import look_up
from kiosk.engine.messages import RefusedError, SecondSlipError, quoted
from kiosk.engine.vocabulary import other_spellings


def decide_for_jury(
    game: Game, command: commands.JuryCommand, word_list: Container[str]
) -> list[Event]:
    by = command.by
    match command:
        case commands.EnterSlip():
            return _enter_slip(game, command, word_list)
        case commands.RemoveSlip(turn_id, player):
            if player not in game.turn(turn_id).verdicts:
                raise RefusedError("Player {player} has no slip in that turn.", player=player)
            return [events.SlipRemoved(turn_id, player, by=by)]
        case commands.AwardPoints(turn_id, player, points):
            _check_open(game, game.turn(turn_id))
            _check_plays(game, player)
            check_points(points)
            return [events.PointsAwarded(turn_id, player, points, by=by)]
        case commands.GiveTotal(player, total):
            _check_plays(game, player)
            _check_total_can_stand(game, player, total)
            return [events.TotalGiven(player, total, by=by)]
        case commands.RuleOnWord(word, accepted):
            _check_ruling(game, word, accepted)
            ruled = events.WordRuled(word, accepted, other_spellings(word, game.rules.tiles), by=by)
            return [*look_up(game, [word], word_list), ruled]
        case commands.VoidTurn(turn_id, void):
            _check_voiding(game.turn(turn_id), void)
            check_points_are_known(game, game.turn(turn_id))
            return [events.TurnVoided(turn_id, void, by=by)]
        case commands.EnterPlayer(player, name, member):
            _check_number(player)
            name = " ".join(name.split())
            check_name(name)
            return [events.PlayerEntered(player, name, member or game.members.get(player), by=by)]
        case commands.RemovePlayer(player):
            if any(player in turn.verdicts for turn in game.turns):
                raise RefusedError("Player {player} has slips; remove those first.", player=player)
            _check_plays(game, player)
            return [events.PlayerRemoved(player, by=by)]
        case commands.MarkAbsence(player, absence):
            _check_plays(game, player)
            if absence.first < 1 or not absence.covers(absence.first):
                raise RefusedError("There are no such turns.")
            return [events.AbsenceMarked(player, absence, by=by)]
        case _:
            assert_never(command)


def check_points_are_known(game: Game, turn: Turn) -> None:
    """Raises RefusedError if some player has only a total, and no known points for `turn`.

    The turn then cannot be added to the score or taken out of it, because nobody knows by how much
    that player's total would change.
    """
    for player in sorted(game.rest_of_total.keys() - turn.verdicts.keys()):
        if not game.is_absent(player, turn.number):
            raise RefusedError(
                "Player {player} has only a total. Fill in turn {number} of that sheet first.",
                player=player,
                number=turn.number,
            )


def _check_total_can_stand(game: Game, player: int, total: int) -> None:
    check_points(total)
    known = known_points(game, player)
    turns = [turn for turn in game.counted_turns if not game.is_absent(player, turn.number)]
    knows_every_turn = all(player in turn.verdicts for turn in turns)
    if total < known or (knows_every_turn and total != known):
        raise RefusedError("The turns add up to {known}, not {total}.", known=known, total=total)


def _check_number(player: int) -> None:
    if not 1 <= player <= HIGHEST_PLAYER_NUMBER:
        raise RefusedError("A player's number is 1 to {highest}.", highest=HIGHEST_PLAYER_NUMBER)


def _check_voiding(turn: Turn, void: bool) -> None:
    if turn.laid is None:
        raise RefusedError("Turn {number} has no word laid.", number=turn.number)
    if void and turn.void:
        raise RefusedError("Turn {number} is void already.", number=turn.number)
    if not void and not turn.void:
        raise RefusedError("Turn {number} is not void.", number=turn.number)


def _check_plays(game: Game, player: int) -> None:
    if player not in game.players:
        raise RefusedError("Player {player} is not in this game.", player=player)


def _check_open(game: Game, turn: Turn) -> None:
    if turn.cancelled:
        raise RefusedError("Turn {number} was cancelled.", number=turn.number)
    if not game.takes_slips(turn):
        raise RefusedError("The clock of turn {number} has not started.", number=turn.number)


def _check_ruling(game: Game, word: str, accepted: bool | None) -> None:
    if not (word.isalpha() and word.isupper()):
        raise RefusedError("{text} is no word; use letters only.", text=quoted(word))
    spellings = (word, *other_spellings(word, game.rules.tiles))
    if accepted is False and not game.words_laid.isdisjoint(spellings):
        raise RefusedError("{word} is on the board; correct the word laid first.", word=word)
    if accepted is None and word not in game.rulings:
        raise RefusedError("There is no ruling on {word}.", word=word)


def _enter_slip(game: Game, command: commands.EnterSlip, word_list: Container[str]) -> list[Event]:
    turn, player, slip = game.turn(command.turn), command.player, command.slip
    _check_number(player)
    _check_open(game, turn)
    if slip.paper_points is not None:
        check_points(slip.paper_points)
        if slip.word:
            raise RefusedError("Give a slip its points or its word, not both.")
    earlier = turn.verdicts.get(player)
    if earlier and not (command.replace or gives_its_word(slip, earlier)):
        raise SecondSlipError(
            "Player {player} has a slip for turn {number} already: {slip}.",
            slip=earlier.slip.text(game.rules.axis),
            player=player,
            number=turn.number,
        )
    placement = judge(slip, turn.board, turn.rack, game.rules, game.word_status).placement
    # A player writes "?" on a slip to ask whether the word is valid. So look that word up even if
    # the move does not fit the board.
    asked = [slip.word.upper()] if slip.asks and slip.word.isalpha() else []
    looked_up = look_up(game, [*(placement.words if placement else ()), *asked], word_list)
    return [*looked_up, events.SlipEntered(turn.id, player, slip, by=command.by)]
