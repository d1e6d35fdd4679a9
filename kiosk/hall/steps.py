"""What NEXT and a held BACK do in each phase. The wall's label and the act come from one place.

A label never depends on the computer's top and never names a word.
"""

from dataclasses import dataclass

from kiosk.engine import commands
from kiosk.engine.classic import table
from kiosk.engine.classic.commands import SettleRacks, TakeBack
from kiosk.engine.corrections import Signature
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.standings import all_slips_in, doubtful_words, is_provisional, ranked_moves
from kiosk.hall.requests import Command, DrawAtRandom, LaySuggested, LayTop, StartGame, UndoStart
from kiosk.support.i18n import _


@dataclass(frozen=True)
class Step:
    # What the button does or, without a command, why it does nothing.
    label: str
    command: Command | None = None
    held: bool = False


def next_step(game: Game | None) -> Step:
    if game is None or game.phase is Phase.FINISHED:
        return Step(_("Start a game"), StartGame())
    if game.rules.classic and game.phase is not Phase.RESULT:
        return _classic_step(game)
    match game.phase:
        case Phase.READY if game.scripted:
            return Step(
                _("Draw the tiles"), commands.DrawRack(game.next_number, game.scripted.rack)
            )
        case Phase.READY:
            return Step(_("Draw the tiles"), DrawAtRandom())
        case Phase.RACK:
            return Step(_("Start the clock"), commands.StartClock(game.turns[-1].id))
        case Phase.THINKING | Phase.WRITING:
            return Step(_("End the time early"), commands.EndTime(game.turns[-1].id), held=True)
        case Phase.COLLECTING:
            return _laying_step(game, game.turns[-1])
        case Phase.LAID if game.phase_after_turn is Phase.RESULT:
            is_as_planned = game.script or len(game.turns) == game.rules.turn_limit
            label = _("Show the result") if is_as_planned else _("Out of tiles: show the result")
            return Step(label, commands.MoveOn())
        case Phase.LAID if game.phase_after_turn is Phase.BREAK:
            return Step(_("On to the break"), commands.MoveOn())
        case Phase.LAID | Phase.BREAK:
            return Step(_("On to turn {number}", number=game.next_number), commands.MoveOn())
        case Phase.SETTLING | Phase.RESULT:
            return _finishing_step(game)


def back_step(game: Game | None) -> Step:
    if game is None or game.phase is Phase.FINISHED:
        return Step(_("Nothing to take back"))
    if game.rules.classic and (game.classic.earlier or game.classic.is_stopped):
        return Step(_("Take the last entry back"), TakeBack(), held=True)
    if game.rules.classic or not game.turns:
        return Step(_("Back to the welcome"), UndoStart(), held=True)
    turn = game.turns[-1]
    by = Signature(_("Leader"), _("The BACK button"))
    match game.phase:
        case Phase.RACK if turn.signalled:
            return Step(_("Cancel the turn"), commands.WithdrawRack(turn.id, by=by), held=True)
        case Phase.RACK:
            return Step(_("Withdraw the rack"), commands.WithdrawRack(turn.id), held=True)
        case Phase.THINKING | Phase.WRITING:
            return Step(_("Stop and reset the clock"), commands.ResetClock(turn.id), held=True)
        case Phase.COLLECTING:
            return Step(_("Back to the rack"), commands.ResetClock(turn.id), held=True)
        case _ if turn.cancelled:
            return Step(
                _("Reopen the cancelled turn"), commands.ReopenTurn(turn.id, by=by), held=True
            )
        case _:
            return Step(_("Take the word back"), commands.ReopenTurn(turn.id, by=by), held=True)


def _classic_step(game: Game) -> Step:
    if game.phase is Phase.SETTLING:
        if (racks := table.evident_racks(game)) is None:
            return Step(_("The tiles that are left are being counted"))
        return Step(_("Show the result"), SettleRacks(racks))
    if game.phase is Phase.RACK and table.house_rules(game).has_clock:
        return Step(_("Start the clock"), commands.StartClock(game.turns[-1].id))
    return Step(_("The scorekeeper enters the move"))


def _laying_step(game: Game, turn: Turn) -> Step:
    if game.scripted:
        return Step(_("Lay the word"), commands.LayWord(turn.id, game.scripted.move))
    if game.rules.lays_top and not game.players and not turn.highest_is_in:
        # A club that judges on paper has no jury's word to wait for.
        return Step(_("Lay the top"), LayTop(), held=True)
    if not (turn.highest_is_in or all_slips_in(game, turn)):
        return Step(_("The jury is conferring"))
    valid, doubtful = ranked_moves(turn), ranked_moves(turn, Outcome.DOUBTFUL)
    if doubtful and (not valid or doubtful[0].score > valid[0].score):
        return Step(_("The jury is ruling on a word"))
    if game.rules.lays_top:
        return Step(_("Lay the top"), LayTop())
    if valid:
        return Step(_("Lay the word"), LaySuggested())
    if not turn.highest_is_in:
        return Step(_("The jury is conferring"))
    return Step(_("Nobody scores: lay the top"), LayTop())


def _finishing_step(game: Game) -> Step:
    if doubtful_words(game):
        return Step(_("The jury is ruling on a word"))
    if is_provisional(game):
        # Finishing makes zeros of these slips, so only the console can do it.
        return Step(_("The jury still lacks slips"))
    return Step(_("Finish the game"), commands.FinishGame(), held=True)
