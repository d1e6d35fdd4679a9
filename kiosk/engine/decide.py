"""Turns a command into events, or refuses it with the reason."""

from collections.abc import Container

from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.classic.commands import ClassicCommand
from kiosk.engine.classic.decide import decide_classic
from kiosk.engine.corrections import Signature, Signed
from kiosk.engine.duplicate.decide_jury import decide_for_jury
from kiosk.engine.duplicate.decide_leader import decide_for_leader, result
from kiosk.engine.duplicate.decide_repairs import decide_repair
from kiosk.engine.duplicate.decide_sheet import decide_sheet
from kiosk.engine.events import Event
from kiosk.engine.game import Game, Phase
from kiosk.engine.joined_words import with_words_as_laid
from kiosk.engine.limits import check_name, check_reason
from kiosk.engine.messages import RefusedError

_IN_A_CLASSIC_GAME = (
    ClassicCommand
    | commands.StartClock
    | commands.GiveFirstSignal
    | commands.EndTime
    | commands.RuleOnWord
    | commands.EndGame
    | commands.FinishGame
    | commands.CorrectDay
)


def decide(game: Game, command: commands.Command, word_list: Container[str]) -> list[Event]:
    """Returns the events to record and apply for a command, or raises RefusedError."""
    command = with_words_as_laid(command, game.word_list)
    if isinstance(command, commands.Several):
        return _decide_in_order(game, command, word_list)
    if isinstance(command, commands.CheckSheet):
        return _decide_on_sheet(game, command, word_list)
    by = command.by if isinstance(command, Signed) else None
    if by:
        _check_signature(by)
    if game.phase is Phase.FINISHED and (by is None or isinstance(command, commands.LeaderCommand)):
        raise RefusedError("This game is finished; only the after-check can change it.")
    _check_kind_of_game(game, command)
    happened: list[Event]
    if isinstance(command, commands.CorrectDay):
        happened = [events.DayCorrected(command.day)]
    elif isinstance(command, ClassicCommand) or (
        game.rules.classic and isinstance(command, commands.EndGame)
    ):
        happened = decide_classic(game, command, word_list)
    elif isinstance(command, commands.JuryCommand):
        happened = decide_for_jury(game, command, word_list)
    elif isinstance(command, commands.BoardRepair):
        happened = decide_repair(game, command, word_list)
    else:
        happened = decide_for_leader(game, command, word_list)
    if game.phase is Phase.FINISHED:
        happened.append(result(apply_all(game, happened)))
    return happened


def _decide_in_order(
    game: Game, several: commands.Several, word_list: Container[str]
) -> list[Event]:
    happened: list[Event] = []
    for command in several.commands:
        new = decide(game, command, word_list)
        game = apply_all(game, new)
        happened += new
    return happened


def _decide_on_sheet(
    game: Game, sheet: commands.CheckSheet, word_list: Container[str]
) -> list[Event]:
    _check_kind_of_game(game, sheet)
    if not (sheet.by and sheet.by.author.strip()):
        raise RefusedError("Give your name first.")
    check_name(sheet.by.author)
    for line in sheet.lines:
        check_reason(line.reason)
    happened = decide_sheet(game, sheet, word_list)
    return [*happened, result(apply_all(game, happened))]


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
    check_reason(by.reason)
