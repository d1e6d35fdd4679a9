"""What the buttons do in a duplicate game."""

from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from kiosk.engine.duplicate.best_slips import best_valid_score, ranked_moves
from kiosk.engine.game import IN_A_TURN, Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.notation import parse_move, parse_rack
from kiosk.engine.standings import all_slips_in
from kiosk.hall.requests import DrawAtRandom, LaySuggested, LayTop, UndoStart
from kiosk.hall.steps.step import Step, finishing_step
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.views.wall import Page

BUSY_PHASES: tuple[Phase, ...] = IN_A_TURN


def next_step(game: Game) -> Step:
    match game.phase:
        case Phase.READY if game.scripted:
            rack = commands.DrawRack(game.next_number, game.scripted.rack)
            return Step(_("Draw the tiles"), rack)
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
        case _:
            return finishing_step(game)


def back_step(game: Game) -> Step:
    if not game.turns:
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
    label = _("Reopen the cancelled turn") if turn.cancelled else _("Take the word back")
    return Step(label, commands.ReopenTurn(turn.id, by=by), held=True)


def first_page(game: Game) -> Page:
    is_between_play = game.phase in (Phase.BREAK, Phase.RESULT, Phase.FINISHED)
    return "standings" if is_between_play and game.players else "board"


def pages(game: Game) -> tuple[Page, ...]:
    """Returns the wall's pages.

    The review of missed best moves comes only once the game is finished.
    """
    if game.phase is Phase.FINISHED:
        return "board", "standings", "zeros", "review"
    return "board", "standings", "zeros"


def typed(game: Game, text: str, accepts_unlisted: bool) -> commands.Command:
    if game.phase is Phase.READY:
        return commands.DrawRack(game.next_number, parse_rack(text, game.rules))
    if game.phase is Phase.COLLECTING:
        move = parse_move(text, game.rules.axis)
        return commands.LayWord(game.turns[-1].id, move, accepts_unlisted)
    raise KioskError(_("There is no rack or word to type now."))


def _laying_step(game: Game, turn: Turn) -> Step:
    if game.scripted:
        # Accept unlisted words in a replayed game: they were valid when it was first played.
        laying = commands.LayWord(turn.id, game.scripted.move, accepts_unlisted=True)
        return Step(_("Lay the word"), laying)
    if game.rules.lays_top and not game.players and not turn.highest_is_in:
        # Nobody enters slips in this game, so there is nothing to wait for.
        return Step(_("Lay the top"), LayTop(), held=True)
    if not (turn.highest_is_in or all_slips_in(game, turn)):
        return Step(_("The jury is conferring"))
    best_score = best_valid_score(turn)
    if any(move.score > best_score for move in ranked_moves(turn, Outcome.DOUBTFUL)):
        return Step(_("The jury is ruling on a word"))
    if game.rules.lays_top:
        return Step(_("Lay the top"), LayTop())
    if any(move.score == best_score for move in ranked_moves(turn)):
        return Step(_("Lay the word"), LaySuggested())
    if best_score > 0:
        # The best slip was judged on paper, so the kiosk does not know its word.
        return Step(_("The jury spells the word"))
    if not turn.highest_is_in:
        return Step(_("The jury is conferring"))
    return Step(_("Nobody scores: lay the top"), LayTop())
